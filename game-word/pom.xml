<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.parlor</groupId>
    <artifactId>parlor</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>game-word</artifactId>
  <description>A word quiz.</description>

  <properties>
    <parlor.uses.inTests>testkit</parlor.uses.inTests>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>game-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
