<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.pdstore</groupId>
    <artifactId>pdstore-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>pdstore-tools</artifactId>
  <description>The doors to the engine</description>
  <packaging>pom</packaging>

  <modules>
    <module>formats</module>
    <module>jdbc</module>
    <module>server</module>
    <module>cli</module>
    <module>spark</module>
    <module>release</module>
  </modules>
</project>
