<!-- A class that only another module reflects on. -->
<project>
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>com.shop</groupId><artifactId>reactor</artifactId><version>1.0</version></parent>
  <artifactId>model</artifactId>
</project>
