<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>{{package}}</groupId>
  <artifactId>{{id}}</artifactId>
  <version>1.0.0-SNAPSHOT</version>

  <properties>
    <!-- "detent update ." changes this, and the sdk folder with it. -->
    <detent.version>{{sdk-version}}</detent.version>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
  </properties>

  <repositories>
    <!-- Detent is in no public repository, so the project has its own copy: commit it. Through .mvn/maven.config,
         Maven 3.9.2 and later read it whatever the mirrors. Before that, a mirror of * must become *,!detent-sdk. -->
    <repository>
      <id>detent-sdk</id>
      <url>file://${project.basedir}/sdk</url>
    </repository>
  </repositories>

  <dependencies>
    <!-- The runtime that loads the plugin supplies the SDK. A library needs no scope: it goes to target/lib. -->
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-world</artifactId>
      <version>${detent.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-physics</artifactId>
      <version>${detent.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-render</artifactId>
      <version>${detent.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-animation</artifactId>
      <version>${detent.version}</version>
      <scope>provided</scope>
    </dependency>

    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-testkit</artifactId>
      <version>${detent.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-architecture</artifactId>
      <version>${detent.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- ArchUnit logs through SLF4J, which complains if it has nowhere to write. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>test</scope>
    </dependency>

    <!-- The launcher for Main, and the stock plugins that are pure Java. -->
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-launcher</artifactId>
      <version>${detent.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-plugin-gameplay</artifactId>
      <version>${detent.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-plugin-physics-ode</artifactId>
      <version>${detent.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-plugin-render-software</artifactId>
      <version>${detent.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <!-- A name without the version, so that a running scene finds each new build in the same place. -->
    <finalName>${project.artifactId}</finalName>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <excludes>
          <exclude>META-INF/detent/plugin.properties</exclude>
        </excludes>
      </resource>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
        <includes>
          <include>META-INF/detent/plugin.properties</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
        <configuration>
          <propertiesEncoding>UTF-8</propertiesEncoding>
        </configuration>
      </plugin>
      <!-- Its warning of jdk.incubator.vector is harmless: JOML names that module, and runs without it. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <useModulePath>false</useModulePath>
          <!-- Short tests end before the optimising compiler repays its cost. JDK 24 warns of JOML's use of Unsafe. -->
          <argLine>-XX:TieredStopAtLevel=1 -XX:+IgnoreUnrecognizedVMOptions --sun-misc-unsafe-memory-access=allow</argLine>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
      </plugin>
      <!-- Copies the libraries to target/lib. Their names have no versions, so that an upgrade replaces the old jar. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
              <stripVersion>true</stripVersion>
              <overWriteReleases>true</overWriteReleases>
              <overWriteSnapshots>true</overWriteSnapshots>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
