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

  <artifactId>detent-tick-scheduler</artifactId>
  <description>Plans and runs frames, alone or inside any Java game loop.</description>

  <properties>
    <!-- Races and hidden-class loops show their faults only in fully optimised code. -->
    <test.jit.options>-XX:+TieredCompilation</test.jit.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-tick-api</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
