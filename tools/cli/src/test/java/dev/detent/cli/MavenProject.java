package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A project that {@code detent new} wrote, with a local repository of its own. That has links to the machine's cached
 * libraries but not to its {@code dev} folder, so no Detent artifact is taken from the machine or left on it.
 */
record MavenProject(Path folder, Path localRepository) {
    /** Writes it in one place and moves it to another, as a colleague's checkout would be. */
    static MavenProject create(Path parent, String kind) throws IOException, InterruptedException {
        String name = "new " + kind;
        Outcome.detent(parent, "new", name, "--kind", kind).success();
        Path folder = Files.move(parent.resolve(name), parent.resolve("moved " + kind));
        return new MavenProject(folder, withCachedLibraries(Files.createDirectory(parent.resolve("cache " + kind))));
    }

    /** Returns Maven's output. */
    String verify(List<String> options) throws IOException, InterruptedException {
        Path wrapper = folder.resolve(File.separatorChar == '/' ? "mvnw" : "mvnw.cmd");
        List<String> command = new ArrayList<>(
                List.of(wrapper.toString(), "-B", "-ntp", "-Dmaven.repo.local=" + localRepository, "verify"));
        command.addAll(options);
        Outcome outcome = Outcome.of(folder, command);
        assertThat(outcome.code()).as("%s%s", outcome.out(), outcome.err()).isZero();
        return outcome.success();
    }

    /** JUnit warns of each link out of a temporary folder that it has to delete itself. */
    static void unlinkBelow(Path parent) throws IOException {
        try (Stream<Path> entries = Files.walk(parent, 2)) {
            for (Path link : entries.filter(Files::isSymbolicLink).toList()) {
                Files.delete(link);
            }
        }
    }

    static Path withCachedLibraries(Path localRepository) throws IOException {
        try (Stream<Path> groups = Files.list(Path.of(System.getProperty("localRepository")))) {
            for (Path group : groups.filter(path -> !path.endsWith("dev")).toList()) {
                Files.createSymbolicLink(localRepository.resolve(group.getFileName()), group);
            }
        } catch (FileSystemException e) {
            System.out.println("Maven will download its libraries, since this account cannot make links: " + e);
        }
        return localRepository;
    }
}
