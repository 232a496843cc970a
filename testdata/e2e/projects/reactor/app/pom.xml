<!-- Metadata of its own, an open site, and the Shade plugin with a relocation. -->
<project>
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>com.shop</groupId><artifactId>reactor</artifactId><version>1.0</version></parent>
  <artifactId>app</artifactId>

  <dependencies>
    <dependency><groupId>com.shop</groupId><artifactId>model</artifactId><version>1.0</version></dependency>
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-databind</artifactId></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals><goal>shade</goal></goals>
            <configuration>
              <shadedArtifactAttached>true</shadedArtifactAttached>
              <relocations>
                <relocation><pattern>com.shop.model</pattern><shadedPattern>com.shop.moved</shadedPattern></relocation>
              </relocations>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>reachgen</groupId>
        <artifactId>reachgen-maven-plugin</artifactId>
        <executions>
          <!-- example: maven.md, Shade -->
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
