<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.detent</groupId>
    <artifactId>detent-parent</artifactId>
    <version>0.1.1-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>detent-testkit</artifactId>
  <description>A JUnit 5 extension that runs scenes in tests, and the conformance kits for backends.</description>

  <dependencies>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-physics</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-render</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-animation</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
