<project>
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>com.shop</groupId><artifactId>parent</artifactId><version>1.0</version><relativePath>../parent</relativePath></parent>
  <artifactId>reactor</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>model</module>
    <module>app</module>
    <module>web</module>
    <module>options</module>
    <module>skipped</module>
    <module>empty</module>
  </modules>

  <build>
    <plugins>
      <!-- example: maven.md, Setting up -->
    </plugins>
  </build>
</project>
