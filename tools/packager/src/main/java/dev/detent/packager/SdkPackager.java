package dev.detent.packager;

import dev.detent.distribution.FileTrees;
import dev.detent.packager.api.AcceptedApiBreaks;
import dev.detent.packager.api.ApiModule;
import dev.detent.packager.api.BaselineRelease;
import dev.detent.packager.api.JavadocSite;
import dev.detent.packager.api.ReleasedApiComparison;
import dev.detent.packager.maven.MavenReactor;
import dev.detent.packager.maven.MavenRepository;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The last step of the build. It compares the API with the last release's, lays the SDK out in {@code
 * tools/cli/target/sdk}, and zips it. Maven runs it with the command line's test class path.
 */
public final class SdkPackager {
    private final Path checkout;
    private final Path target;
    private final MavenReactor reactor;
    private final MavenRepository repository;
    private final List<Path> buildJars = jarsOf(System.getProperty("java.class.path"));

    private SdkPackager(Path checkout) throws IOException {
        this.checkout = checkout;
        target = checkout.resolve("tools/cli/target");
        reactor = new MavenReactor(checkout);
        repository = new MavenRepository(reactor);
    }

    /**
     * The argument is the checkout. The properties {@code javadoc} and {@code archive} add steps, and {@code baseline}
     * is the commit of the last release.
     */
    public static void main(String[] args) {
        try {
            new SdkPackager(Path.of(args[0]))
                    .run(Boolean.getBoolean("javadoc"), Boolean.getBoolean("archive"), System.getProperty("baseline"));
        } catch (IOException e) {
            String message = e.getClass() == IOException.class ? String.valueOf(e.getMessage()) : e.toString();
            message.lines().forEach(line -> System.err.println("[ERROR] " + line));
            System.exit(1);
        }
    }

    static List<Path> jarsOf(String classPath) {
        return Arrays.stream(classPath.strip().split(File.pathSeparator))
                .filter(entry -> entry.endsWith(".jar"))
                .map(Path::of)
                .toList();
    }

    private void run(boolean withJavadoc, boolean withArchive, String baseline) throws IOException {
        // The detent scripts rebuild if any source is newer than this file.
        Path stamp = target.resolve("built");
        Files.deleteIfExists(stamp);
        if (withArchive) {
            compareWithRelease(baseline);
        }
        for (MavenReactor.ShippedModule module : reactor.shipped()) {
            Map<String, byte[]> sources = new TreeMap<>();
            for (String kind : List.of("java", "resources")) {
                Path folder = module.folder().resolve("src/main").resolve(kind);
                if (Files.isDirectory(folder)) {
                    // An IDE may put a sources jar on a class path, where META-INF would declare a second plugin.
                    sources.putAll(FileTrees.read(folder, path -> !path.startsWith("META-INF/")));
                }
            }
            sources.put("META-INF/LICENSE", Files.readAllBytes(checkout.resolve("LICENSE")));
            repository.add(module.pom().getArtifactId(), Files.readAllBytes(module.jar()), ReproducibleZip.of(sources));
        }
        Map<String, byte[]> site = withJavadoc ? buildJavadoc() : Map.of();
        Map<String, byte[]> files = new SdkToolFiles(checkout, reactor, buildJars).files(withArchive);
        files.putAll(FileTrees.withPrefix("repository/", repository.files()));
        files.putAll(FileTrees.withPrefix("javadoc/", site));
        FileTrees.mirror(target.resolve("sdk"), files);
        if (withArchive) {
            String name = "detent-" + reactor.version();
            FileTrees.writeFile(
                    target.resolve(name + ".zip"),
                    new SdkArchive(checkout, reactor).zip(name, files, repository.version()));
        }
        Files.createFile(stamp);
    }

    private Map<String, byte[]> buildJavadoc() throws IOException {
        Map<String, Path> sources = new TreeMap<>();
        Map<String, String> artifacts = new TreeMap<>();
        for (MavenReactor.ShippedModule module : reactor.shipped()) {
            ApiModule api = ApiModule.of(module.jar());
            if (!api.exportedPackages().isEmpty()) {
                sources.put(api.name(), module.folder().resolve("src/main/java"));
                artifacts.put(api.name(), module.pom().getArtifactId());
            }
        }
        JavadocSite javadoc =
                JavadocSite.of("Detent " + reactor.version(), sources, buildJars, target.resolve("javadoc"));
        for (Map.Entry<String, String> module : artifacts.entrySet()) {
            repository.addJavadoc(module.getValue(), ReproducibleZip.of(javadoc.pagesOf(module.getKey())));
        }
        return javadoc.site();
    }

    /** Fails if the API breaks the last release's. It also builds that release, which ReleasedPluginsIT needs. */
    private void compareWithRelease(String commit) throws IOException {
        BaselineRelease release = new BaselineRelease(target.resolve("release"));
        Optional<String> problem = BaselineRelease.whyUnreadable(checkout, commit);
        if (problem.isPresent()) {
            release.delete();
            System.out.println("The exported API was not compared with the last release's: " + problem.get());
            return;
        }
        List<Path> own =
                reactor.shipped().stream().map(MavenReactor.ShippedModule::jar).toList();
        List<Path> libraries =
                buildJars.stream().filter(jar -> !own.contains(jar)).toList();
        List<String> breaks = ReleasedApiComparison.breaks(
                release.build(checkout, commit, libraries),
                own.stream().map(ApiModule::of).toList(),
                libraries);
        List<String> problems = AcceptedApiBreaks.problems(breaks, checkout.resolve("CHANGELOG.md"));
        if (!problems.isEmpty()) {
            throw new IOException("the exported API differs from the last release's. Undo each break, or copy its line"
                    + " into CHANGELOG.md with an upgrade step:\n- " + String.join("\n- ", problems));
        }
        System.out.println(
                "The exported API keeps that of the release " + commit + "; accepted breaks: " + breaks.size());
    }
}
