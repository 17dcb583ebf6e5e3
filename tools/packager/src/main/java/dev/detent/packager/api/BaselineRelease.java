package dev.detent.packager.api;

import dev.detent.distribution.FileTrees;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * An earlier release, rebuilt from the checkout's history so that no binary has to be committed. Its folder holds the
 * release's files in {@code source}, and the jars of its modules, each with its sources, in {@code jars}.
 */
public final class BaselineRelease {
    private final Path folder;
    private final Path source;

    /** The folder is kept from one build to the next. */
    public BaselineRelease(Path folder) {
        this.folder = folder;
        source = folder.resolve("source");
    }

    /** Why git cannot read a commit, if it cannot: it may not be installed, or the clone may be shallow. */
    public static Optional<String> whyUnreadable(Path checkout, String commit) {
        try {
            git(checkout, "cat-file", "-e", commit + "^{commit}");
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    /** Builds a commit's modules against today's libraries, unless the folder has them already. */
    public List<ApiModule> build(Path checkout, String commit, List<Path> libraries) throws IOException {
        Path built = folder.resolve("commit");
        if (!Files.exists(built) || !Files.readString(built).equals(commit)) {
            delete();
            Path archive = folder.resolve("source.zip").toAbsolutePath();
            git(checkout, "archive", "--format=zip", "-0", "--output=" + archive, commit);
            FileTrees.mirror(source, FileTrees.read(archive));
            Files.delete(archive);
            compile(libraries);
            FileTrees.writeFile(built, commit.getBytes(StandardCharsets.UTF_8));
        }
        return ApiModule.below(folder.resolve("jars"));
    }

    /** Deletes the release's files. */
    public void delete() throws IOException {
        FileTrees.mirror(folder, Map.of());
    }

    /** The stock plugins export nothing, and may need libraries that the SDK no longer has, so they are left out. */
    private void compile(List<Path> libraries) throws IOException {
        Map<String, Path> modules = new TreeMap<>();
        try (Stream<Path> folders = Files.list(source.resolve("modules"))) {
            folders.forEach(each -> modules.put("dev.detent." + each.getFileName(), each.resolve("src/main/java")));
        }
        Path classes = folder.resolve("classes");
        JdkToolRunner.run("javac", List.of("-proc:none", "-nowarn"), modules, libraries, classes);
        for (Map.Entry<String, Path> module : modules.entrySet()) {
            String jar = "jars/" + module.getKey();
            FileTrees.writeZip(folder.resolve(jar + ".jar"), FileTrees.read(classes.resolve(module.getKey())));
            FileTrees.writeZip(folder.resolve(jar + "-sources.jar"), FileTrees.read(module.getValue()));
        }
    }

    private static void git(Path checkout, String... words) throws IOException {
        List<String> command = new ArrayList<>(List.of("git"));
        command.addAll(List.of(words));
        Process git = new ProcessBuilder(command)
                .directory(checkout.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(git.getInputStream().readAllBytes(), Charset.defaultCharset());
        if (git.onExit().join().exitValue() != 0) {
            throw new IOException(String.join(" ", command) + " failed: " + output.strip());
        }
    }
}
