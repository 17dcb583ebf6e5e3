<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>embed</artifactId>
  <version>1.0.0</version>

  <properties>
    <!-- Run "detent update ." first: it sets this, and writes the sdk folder. -->
    <detent.version>unset</detent.version>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <repositories>
    <repository>
      <id>detent-sdk</id>
      <url>file://${project.basedir}/sdk</url>
    </repository>
  </repositories>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.detent</groupId>
        <artifactId>detent-bom</artifactId>
        <version>${detent.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-plugin-gameplay</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-plugin-physics-physx</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.detent</groupId>
      <artifactId>detent-plugin-physics-ode</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <configuration>
          <mainClass>Embed</mainClass>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
