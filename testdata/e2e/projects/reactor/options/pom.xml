<!-- Parameters, and a class path that is too long for a command line. The test installs "many". -->
<project>
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>com.shop</groupId><artifactId>reactor</artifactId><version>1.0</version></parent>
  <artifactId>options</artifactId>

  <dependencies>
    <dependency><groupId>com.shop</groupId><artifactId>many</artifactId><version>1</version><type>pom</type></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>reachgen</groupId>
        <artifactId>reachgen-maven-plugin</artifactId>
        <!-- example: maven.md, Parameters -->
      </plugin>
    </plugins>
  </build>
</project>
