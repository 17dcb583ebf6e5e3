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

  <artifactId>detent-plugin-physics-jolt</artifactId>
  <description>The Jolt physics backend.</description>

  <properties>
    <!-- Another version gives other bits: raise JoltState.VERSION, and store the kit's new hashes. -->
    <jolt.version>0.9.8</jolt.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-physics</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- jolt-jni is no module, so it becomes part of this one. Its classes are the same for every platform. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>jolt-jni</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>com.github.stephengold</groupId>
                  <artifactId>jolt-jni-Linux64</artifactId>
                  <version>${jolt.version}</version>
                  <includes>com/**</includes>
                  <outputDirectory>${project.build.outputDirectory}</outputDirectory>
                </artifactItem>
                <artifactItem>
                  <groupId>com.github.stephengold</groupId>
                  <artifactId>jolt-jni-Linux64</artifactId>
                  <version>${jolt.version}</version>
                  <classifier>ReleaseSp</classifier>
                  <includes>**/*joltjni.*</includes>
                  <outputDirectory>${project.build.outputDirectory}/META-INF/detent/natives/linux-x64</outputDirectory>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/>
                  </fileMappers>
                </artifactItem>
                <artifactItem>
                  <groupId>com.github.stephengold</groupId>
                  <artifactId>jolt-jni-Windows64</artifactId>
                  <version>${jolt.version}</version>
                  <classifier>ReleaseSp</classifier>
                  <includes>**/*joltjni.*</includes>
                  <outputDirectory>${project.build.outputDirectory}/META-INF/detent/natives/windows-x64</outputDirectory>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
              <overWriteReleases>true</overWriteReleases>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
