<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.parlor</groupId>
    <artifactId>parlor</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>host-terminal</artifactId>
  <description>Line mode and the full screen.</description>

  <properties>
    <parlor.uses.host>host-core</parlor.uses.host>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>host-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal-jni</artifactId>
      <version>4.6.0</version>
    </dependency>
  </dependencies>
</project>
