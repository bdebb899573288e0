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

  <dependencies>
    <dependency>
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
    </dependency>
  </dependencies>
</project>
