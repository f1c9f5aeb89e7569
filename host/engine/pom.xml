<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.parlor</groupId>
    <artifactId>parlor</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>engine</artifactId>
  <description>Loads and wires games, and runs and replays matches.</description>

  <properties>
    <maven.source.skip>false</maven.source.skip>
    <parlor.uses.host>questions</parlor.uses.host>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>game-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.parlor</groupId>
      <artifactId>questions</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
      <version>9.11.1</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.datatype</groupId>
      <artifactId>jackson-datatype-jdk8</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.datatype</groupId>
      <artifactId>jackson-datatype-jsr310</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.module</groupId>
      <artifactId>jackson-module-parameter-names</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../../words/lists</directory>
        <targetPath>dev/parlor/engine/words</targetPath>
        <includes>
          <include>all.txt</include>
          <include>common.txt</include>
          <include>not-mild.txt</include>
          <include>rude.txt</include>
        </includes>
      </resource>
      <resource>
        <directory>../../words</directory>
        <targetPath>META-INF/licenses</targetPath>
        <includes>
          <include>SCOWL.txt</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
