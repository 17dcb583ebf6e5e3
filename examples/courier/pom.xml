<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- For the build's linters. "detent new" writes a POM that stands alone. -->
  <parent>
    <groupId>dev.detent</groupId>
    <artifactId>detent-parent</artifactId>
    <version>0.1.1-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <groupId>com.example</groupId>
  <artifactId>courier</artifactId>
  <description>An animated character, written as an outside plugin.</description>

  <dependencies>
    <!-- The runtime that loads the plugin supplies the SDK. -->
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-animation</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>

    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-architecture</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-plugin-gameplay</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-plugin-assets-gltf</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- The generator of the model writes its file with this. -->
    <dependency>
      <groupId>de.javagl</groupId>
      <artifactId>jgltf-model-builder</artifactId>
      <version>2.0.4</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>courier</finalName>
  </build>
</project>
