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

  <artifactId>detent-engine</artifactId>
  <description>Puts a scheduler, a world and plugins together, and runs frames.</description>

  <dependencies>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-tick-scheduler</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-plugin-host</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-scene</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-state</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The fixtures that build plugins. A test-jar would not do, since the scripts build without tests. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <compileSourceRoot>${project.build.testSourceDirectory}</compileSourceRoot>
                <compileSourceRoot>${project.basedir}/../plugin.host/src/test/shared</compileSourceRoot>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
