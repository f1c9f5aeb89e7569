<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.parlor</groupId>
    <artifactId>parlor</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>benchmarks</artifactId>
  <description>Measurements of the packaged product. The build compiles them; benchmarks/run starts one.</description>

  <properties>
    <parlor.uses.host>*</parlor.uses.host>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>launcher</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>game-word</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>game-boggle</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>game-math</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
