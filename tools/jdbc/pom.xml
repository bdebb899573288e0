<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.pdstore</groupId>
    <artifactId>pdstore-tools</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>pdstore-jdbc</artifactId>
  <description>The JDBC driver</description>

  <dependencies>
    <dependency>
      <groupId>io.pdstore</groupId>
      <artifactId>pdstore-exec</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
