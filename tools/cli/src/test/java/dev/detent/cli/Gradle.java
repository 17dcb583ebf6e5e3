package dev.detent.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs Gradle offline, on the libraries that Maven has cached, in one JVM that ends with the build. */
record Gradle(Path program) {
    /** Gradle forks a daemon unless its own JVM has the options that the build asks for. */
    static final String JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms256m -Xmx512m";

    static Optional<Gradle> onPath() {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, File.separatorChar == '/' ? "gradle" : "gradle.bat"))
                .filter(Files::isExecutable)
                .findFirst()
                .map(Gradle::new);
    }

    /** Builds a project with more lines in front of its script, and returns the output. */
    String run(Path project, String more, String... words) throws IOException, InterruptedException {
        Path init = Files.writeString(project.resolveSibling("init.gradle"), """
                allprojects {
                    apply plugin: 'java'
                    repositories { maven { url = file(cache) } }
                    %s
                }""".formatted(more));
        List<String> command = new ArrayList<>(List.of(
                program.toString(),
                "--no-daemon",
                "--offline",
                "--no-watch-fs",
                "--warning-mode=fail",
                "--gradle-user-home=" + project.resolveSibling("gradle home"),
                "--init-script=" + init,
                "-Dorg.gradle.jvmargs=" + JVM,
                "-Pcache=" + System.getProperty("localRepository")));
        command.addAll(List.of(words));
        return Outcome.of(project, command).success();
    }
}
