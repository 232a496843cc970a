plugins { java }

group = "com.shop"

java.toolchain.languageVersion = JavaLanguageVersion.of(25)

repositories { mavenCentral() }

dependencies {
    implementation(project(":model"))
    implementation("com.fasterxml.jackson.core:jackson-databind:2.23.1")
    runtimeOnly("ch.qos.logback:logback-classic:1.6.10")
    implementation("org.slf4j:slf4j-api:2.0.20")
}

// example: gradle.md, The task

// example: gradle.md, Checking
