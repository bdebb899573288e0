<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.pdstore</groupId>
    <artifactId>pdstore-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>pdstore-codec</artifactId>
  <description>Values to bytes and back</description>

  <properties>
    <javadoc.files>io/pdstore/codec/*.java,io/pdstore/codec/value/*.java,io/pdstore/codec/vector/*.java</javadoc.files>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <pdstore.simd>on</pdstore.simd>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <id>256-bit</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/*KernelsTest.java</include>
              </includes>
              <argLine>${test.jvm} -XX:MaxVectorSize=32 -Dexpected.vector.bits=256</argLine>
            </configuration>
          </execution>
          <execution>
            <id>128-bit</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/*KernelsTest.java</include>
              </includes>
              <argLine>${test.jvm} -XX:MaxVectorSize=16 -Dexpected.vector.bits=128</argLine>
            </configuration>
          </execution>
          <execution>
            <id>no-module</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/*KernelsTest.java</include>
              </includes>
              <argLine>-Dexpected.vector.bits=0</argLine>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
