plugins { java }

group = "com.shop"

repositories { mavenCentral() }

dependencies {
    implementation(project(":model"))
    implementation("com.fasterxml.jackson.core:jackson-databind:2.23.0")
    runtimeOnly("ch.qos.logback:logback-classic:1.6.8")
    implementation("org.slf4j:slf4j-api:2.0.17")
}

// example: gradle.md, The task

// example: gradle.md, Checking
