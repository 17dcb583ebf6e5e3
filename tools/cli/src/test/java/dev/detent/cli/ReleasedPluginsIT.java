package dev.detent.cli;

import static dev.detent.cli.Outcome.ROOT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.detent.distribution.FileTrees;
import dev.detent.fixture.Javac;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The last release's game and templates, compiled against that release, run and pass their own tests on this SDK. */
class ReleasedPluginsIT {
    private static final Path RELEASE = ROOT.resolve("tools/cli/target/release");
    private static final List<String> CLASS_PATH =
            List.of(System.getProperty("java.class.path").split(File.pathSeparator));

    /** What that release's {@code detent new}, and then Maven, put into the files. */
    private static final Map<String, String> VALUES = Map.of(
            "{{id}}", "old",
            "{{package}}", "com.example.old",
            "{{sdk-range}}", "[0.1,0.2)",
            "${project.version}", "1.0.0");

    @TempDir
    Path project;

    @BeforeEach
    void needsTheRelease() {
        assumeTrue(
                Files.exists(RELEASE.resolve("commit")),
                "Git or the last release's commit is missing, so neither its API nor its plugins were checked."
                        + " In a shallow clone, run \"git fetch --unshallow\".");
    }

    @Test
    void theGameRunsAndItsBotStillWins() throws Exception {
        build("examples/lantern");

        assertThat(run("--renderer=software")).containsPattern("frames +60 ");
        assertThat(ownTestsPassed()).isGreaterThanOrEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource({
        "tick, --workers=1, ticks +[1-9], 15",
        "physics, --physics=old, physics +old, 50",
        "render, --renderer=old, renderer +old, 10"
    })
    void aProjectFromEachTemplateRunsAndPassesItsOwnTests(String kind, String flag, String summary, int leastTests)
            throws Exception {
        build("tools/templates/common", "tools/templates/" + kind);

        assertThat(run(flag)).containsPattern(summary);
        assertThat(ownTestsPassed()).isGreaterThanOrEqualTo(leastTests);
    }

    private void build(String... folders) throws IOException {
        for (String folder : folders) {
            for (Map.Entry<String, byte[]> file :
                    FileTrees.read(RELEASE.resolve("source").resolve(folder)).entrySet()) {
                String path = file.getKey().replace("PACKAGE", "com/example/old");
                byte[] filled = filled(file.getValue());
                FileTrees.writeFile(project.resolve(path.replace("src/main/resources", "target/classes")), filled);
            }
        }
        List<String> release = new ArrayList<>();
        try (Stream<Path> jars = Files.list(RELEASE.resolve("jars"))) {
            jars.map(Path::toString)
                    .filter(jar -> !jar.endsWith("-sources.jar"))
                    .forEach(release::add);
        }
        CLASS_PATH.stream()
                .filter(entry -> entry.endsWith(".jar") && !entry.matches(".*[/\\\\]detent-[^/\\\\]*"))
                .forEach(release::add);
        Path classes = project.resolve("target/classes");
        Javac.compile(classes, "--module-path", path(release), sources("src/main/java"));
        FileTrees.writeZip(project.resolve("old.jar"), FileTrees.read(classes));
        release.add(classes.toString());
        Javac.compile(project.resolve("target/test-classes"), "--class-path", path(release), sources("src/test/java"));
    }

    private String run(String flag) throws Exception {
        String words = "run scene.json --plugins old.jar --frames 60 --size 160x90 --screenshot a.png " + flag;
        return Outcome.detent(project, words.split(" ")).success();
    }

    /** None may fail. The kits skip the cases of capabilities that a backend lacks. */
    private int ownTestsPassed() throws Exception {
        List<String> classPath = new ArrayList<>(List.of("target/test-classes", "target/classes"));
        CLASS_PATH.stream().filter(entry -> !entry.endsWith("test-classes")).forEach(classPath::add);
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(Outcome.QUICK_JVM.split(" ")));
        command.addAll(List.of("-cp", path(classPath), "org.junit.platform.console.ConsoleLauncher", "execute"));
        command.addAll(List.of("--scan-class-path=target/test-classes", "--fail-if-no-tests", "--disable-ansi-colors"));
        Outcome tests = Outcome.of(project, command);
        assertThat(tests.code()).as("%s%s", tests.out(), tests.err()).isZero();
        Matcher passed = Pattern.compile("(\\d+) tests successful").matcher(tests.out());
        assertThat(passed.find()).as(tests.out()).isTrue();
        return Integer.parseInt(passed.group(1));
    }

    private Path[] sources(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(project.resolve(folder))) {
            return files.filter(file -> file.toString().endsWith(".java")).toArray(Path[]::new);
        }
    }

    private static byte[] filled(byte[] file) {
        // This charset maps every byte to itself, so binary files stay whole.
        String text = new String(file, StandardCharsets.ISO_8859_1);
        for (Map.Entry<String, String> value : VALUES.entrySet()) {
            text = text.replace(value.getKey(), value.getValue());
        }
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    private static String path(List<String> entries) {
        return String.join(File.pathSeparator, entries);
    }
}
