<project>
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-parent</artifactId><version>4.2.1</version><relativePath/></parent>
  <groupId>com.shop</groupId>
  <artifactId>boot</artifactId>
  <version>1.0</version>

  <properties>
    <java.version>25</java.version>
    <!-- The version of native-maven-plugin in docs/maven.md. -->
    <native-build-tools-plugin.version>1.1.19</native-build-tools-plugin.version>
  </properties>

  <dependencies>
    <dependency><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter</artifactId></dependency>
    <dependency><groupId>tools.jackson.core</groupId><artifactId>jackson-databind</artifactId></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin><groupId>org.graalvm.buildtools</groupId><artifactId>native-maven-plugin</artifactId></plugin>
      <plugin><groupId>org.springframework.boot</groupId><artifactId>spring-boot-maven-plugin</artifactId></plugin>
      <!-- example: maven.md, Setting up -->
    </plugins>
  </build>
</project>
