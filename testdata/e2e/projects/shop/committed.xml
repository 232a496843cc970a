<project>
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>com.shop</groupId><artifactId>parent</artifactId><version>1.0</version><relativePath>../parent</relativePath></parent>
  <artifactId>shop</artifactId>

  <dependencies>
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-databind</artifactId></dependency>
    <dependency><groupId>ch.qos.logback</groupId><artifactId>logback-classic</artifactId></dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- example: maven.md, Committed metadata -->
    </plugins>
  </build>

</project>
