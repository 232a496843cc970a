<!-- A war, with a servlet whose superclass the container provides. -->
<project>
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>com.shop</groupId><artifactId>reactor</artifactId><version>1.0</version></parent>
  <artifactId>web</artifactId>
  <packaging>war</packaging>

  <dependencies>
    <dependency><groupId>jakarta.servlet</groupId><artifactId>jakarta.servlet-api</artifactId><version>6.1.0</version><scope>provided</scope></dependency>
  </dependencies>
</project>
