<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.pdstore</groupId>
    <artifactId>pdstore-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>pdstore-storage</artifactId>
  <description>Tables on disk</description>

  <properties>
    <javadoc.files>io/pdstore/storage/*.java</javadoc.files>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.pdstore</groupId>
      <artifactId>pdstore-codec</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
