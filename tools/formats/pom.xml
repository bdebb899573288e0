<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.pdstore</groupId>
    <artifactId>pdstore-tools</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>pdstore-formats</artifactId>
  <description>Imports CSV, JSON and Parquet files</description>

  <dependencies>
    <dependency>
      <groupId>io.pdstore</groupId>
      <artifactId>pdstore-exec</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.duckdb</groupId>
      <artifactId>duckdb_jdbc</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
