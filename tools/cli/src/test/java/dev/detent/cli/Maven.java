package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs Maven with a local repository of its own. That has links to the machine's cached libraries but not to its
 * {@code dev} folder, so no Detent artifact is taken from the machine or left on it.
 */
record Maven(Path localRepository) {
    static Maven cachingIn(Path folder) throws IOException {
        Files.createDirectory(folder);
        try (Stream<Path> groups = Files.list(Path.of(System.getProperty("localRepository")))) {
            for (Path group : groups.filter(path -> !path.endsWith("dev")).toList()) {
                Files.createSymbolicLink(folder.resolve(group.getFileName()), group);
            }
        } catch (FileSystemException e) {
            System.out.println("Maven will download its libraries, since this account cannot make links: " + e);
        }
        return new Maven(folder);
    }

    /** Writes a POM that builds its neighbours in one run, which spares starting Maven for each. */
    static String reactor(Path folder, Path... projects) throws IOException {
        String modules = Stream.of(projects)
                .map(project -> "<module>" + project.getFileName() + "</module>")
                .collect(Collectors.joining());
        return Files.writeString(folder.resolve("reactor.xml"), """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>a</groupId><artifactId>all</artifactId><version>1</version><packaging>pom</packaging>
                  <modules>%s</modules>
                </project>""".formatted(modules))
                .toString();
    }

    /** JUnit warns of each link out of a temporary folder that it has to delete itself. */
    static void unlinkBelow(Path parent) throws IOException {
        try (Stream<Path> entries = Files.walk(parent, 2)) {
            for (Path link : entries.filter(Files::isSymbolicLink).toList()) {
                Files.delete(link);
            }
        }
    }

    /** Runs the wrapper of a folder, or the checkout's if it has none, and returns its output. */
    String run(Path folder, String... words) throws IOException, InterruptedException {
        String wrapper = File.separatorChar == '/' ? "mvnw" : "mvnw.cmd";
        List<String> command = new ArrayList<>(List.of(
                (Files.exists(folder.resolve(wrapper)) ? folder : Outcome.ROOT)
                        .resolve(wrapper)
                        .toString(),
                "-B",
                "-ntp",
                "-Dmaven.repo.local=" + localRepository));
        command.addAll(List.of(words));
        Outcome outcome = Outcome.of(folder, command);
        assertThat(outcome.code()).as("%s%s", outcome.out(), outcome.err()).isZero();
        return outcome.success();
    }
}
