package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.json.JsonReader;
import dev.detent.plugin.Data;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A stranger's first five minutes, for each kind of plugin, in a folder with a space in its name. */
class AuthorIT {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String JVM_OPTIONS = "@" + Outcome.ROOT.resolve("tools/cli/src/main/jvm.options");

    private static Path folder;
    private static Maven plain;
    private static String logs;

    /** The first reaches the SDK past a mirror of everything; the others without .mvn, as Maven 3.8 does. */
    @BeforeAll
    static void writeAndBuildEachKind(@TempDir Path temporary) throws Exception {
        folder = Files.createDirectory(temporary.resolve("my plugins"));
        for (String kind : List.of("tick", "physics", "render")) {
            // It is written in one place and moved to another, as a colleague's checkout would be.
            Path written = folder.resolve("new " + kind);
            Outcome.here("new", written.toString(), "--kind", kind).success();
            Files.move(written, project(kind));
        }
        Maven mirrored = Maven.cachingIn(folder.resolve("mirrored cache"));
        plain = Maven.cachingIn(folder.resolve("plain cache"));
        addALibraryAndTheTutorialsComponent(project("tick"));
        String settings = mirrorOfEverything(mirrored).toString();
        logs = mirrored.run(project("tick"), "verify", "--settings", settings);
        // Their other test is the first's too, and the strict check below holds their jars to the same rules.
        String backends = Maven.reactor(folder, project("physics"), project("render"));
        logs += plain.run(folder, "verify", "-f", backends, "-Dtest=*BackendTest");
    }

    /** Physics and rendering need no edit. A library needs its dependency, and a line in the module. */
    private static void addALibraryAndTheTutorialsComponent(Path project) throws IOException {
        Path sources = project.resolve("src/main/java/com/example/newtick");
        insertBefore(project.resolve("pom.xml"), "</dependencies>", """
                <dependency>
                  <groupId>org.slf4j</groupId><artifactId>slf4j-api</artifactId><version>2.0.17</version>
                </dependency>""");
        insertBefore(project.resolve("src/main/java/module-info.java"), "provides", "requires org.slf4j;");
        insertBefore(sources.resolve("GamePlugin.java"), "types.add(", """
                context.warn(org.slf4j.event.Level.INFO + " from a library, with "
                        + context.service(dev.detent.physics.Physics.class).gravity(new org.joml.Vector3f()).y
                        + " and " + dev.detent.render.Camera.class.getSimpleName());
                """);
        String tutorial =
                Files.readString(Outcome.ROOT.resolve("sdk-docs/tutorial.md")).replace("movers", "new-tick");
        List<String> samples = Pattern.compile("(?ms)^```java\\R(.*?)^```")
                .matcher(tutorial)
                .results()
                .map(sample -> "package com.example.newtick;\n" + sample.group(1))
                .toList();
        Files.writeString(sources.resolve("Walk.java"), samples.get(0));
        Files.writeString(project.resolve("src/test/java/com/example/newtick/WalkTest.java"), samples.get(1));
        insertBefore(
                sources.resolve("GamePlugin.java"),
                "types.add(",
                tutorial.lines()
                        .filter(line -> line.startsWith("types.add("))
                        .findFirst()
                        .orElseThrow());
    }

    private static void insertBefore(Path file, String mark, String text) throws IOException {
        Files.writeString(file, Files.readString(file).replace(mark, text + "\n" + mark));
    }

    @AfterAll
    static void unlink() throws IOException {
        Maven.unlinkBelow(folder);
    }

    @Test
    void eachProjectPassesItsOwnTestsAndTheBackendsPassTheirKits() throws Exception {
        assertThat(testsPassed("tick", "BobTest")).isEqualTo(15);
        assertThat(testsPassed("tick", "WalkTest")).isEqualTo(12);
        assertThat(testsPassed("physics", "SphereBackendTest")).isGreaterThan(50);
        assertThat(testsPassed("render", "RasterBackendTest")).isGreaterThan(10);
        assertThat(logs).doesNotContain("SLF4J");
    }

    @Test
    void theSdkComesFromTheProjectsOwnFolder() throws Exception {
        assertThat(testClassPath("tick", "BobTest"))
                .contains(
                        project("tick").resolve("sdk/dev/detent/detent-testkit").toString());
        assertThat(plain.localRepository().resolve("dev/detent/detent-testkit")).isDirectory();
    }

    @Test
    void eachJarPassesTheStrictCheck() throws Exception {
        String report = Outcome.detent(
                        folder, "check", "--strict", "--junit", "a.xml", jar("tick"), jar("physics"), jar("render"))
                .success();

        assertThat(report.lines()).hasSize(3).allMatch(line -> line.contains(".jar: 0 errors and 0 warnings in "));
        assertThat(xpath(folder.resolve("a.xml"), "count(//testsuite[@failures=0])"))
                .isEqualTo("3");
    }

    @Test
    void theTickJarRunsAlikeAsAnOutsidePluginOnTheModulePathOnTheClassPathAndFromItsMainClass() throws Exception {
        Path target = Outcome.ROOT.resolve("tools/cli/target");
        String path = String.join(
                File.pathSeparator,
                target.resolve("detent-cli.jar").toString(),
                Files.readString(target.resolve("module-path.txt")),
                project("tick").resolve("target/lib/slf4j-api.jar").toString(),
                jar("tick"));

        Outcome run =
                Outcome.detent(project("tick"), "run", "scene.json", "--plugins", "target", "--state", "state.json");
        assertThat(run.success() + run.err()).contains("INFO from a library, with -9.81 and Camera");
        assertThat(project("tick").resolve("target/lib").toFile().list()).containsExactly("slf4j-api.jar");
        Data state = JsonReader.read(project("tick").resolve("state.json"));
        String hash = state.get("hash").asString();

        // Ten seconds are a period and a quarter, so the ball is at its top.
        assertThat(state.get("actors").get("ball").get("position").asFloats(3)[1])
                .isCloseTo(3, within(1e-4f));
        assertThat(java(JVM_OPTIONS, "-p", path, "-m", "dev.detent.cli/dev.detent.cli.Main", "run", "scene.json"))
                .contains(hash);
        assertThat(java("-cp", path, "dev.detent.cli.Main", "run", "scene.json"))
                .contains(hash);
        assertThat(java("-cp", testClassPath("tick", "BobTest"), "com.example.newtick.Main"))
                .contains(hash, "scene.png");
    }

    @Test
    void thePhysicsBackendBringsItsSceneToRest() throws Exception {
        String summary = Outcome.detent(
                        project("physics"), "run", "scene.json", "--plugins", "target", "--state", "state.json")
                .success();

        Data boulder = JsonReader.read(project("physics").resolve("state.json"))
                .get("actors")
                .get("boulder");
        assertThat(summary).containsPattern("physics +new-physics");
        assertThat(boulder.get("position").asFloats(3)[1]).isCloseTo(1, within(0.02f));
    }

    @Test
    void theRenderBackendDrawsItsScene() throws Exception {
        String summary = Outcome.detent(
                        project("render"),
                        ("run scene.json --plugins target --renderer new-render --frames 1"
                                        + " --size 160x90 --screenshot a.png")
                                .split(" "))
                .success();

        BufferedImage picture = ImageIO.read(project("render").resolve("a.png").toFile());
        List<Color> left = colors(picture, 0);
        List<Color> right = colors(picture, 80);
        assertThat(summary).containsPattern("renderer +new-render");
        assertThat(left).anyMatch(AuthorIT::isRed).noneMatch(AuthorIT::isBlue);
        assertThat(right).anyMatch(AuthorIT::isBlue).noneMatch(AuthorIT::isRed);
    }

    private static List<Color> colors(BufferedImage picture, int fromX) {
        return Arrays.stream(picture.getRGB(fromX, 0, 80, 90, null, 0, 80))
                .distinct()
                .mapToObj(Color::new)
                .toList();
    }

    private static boolean isRed(Color color) {
        return color.getRed() > color.getBlue() + 80;
    }

    private static boolean isBlue(Color color) {
        return color.getBlue() > color.getRed() + 80;
    }

    private static Path mirrorOfEverything(Maven maven) throws IOException {
        return Files.writeString(folder.resolve("settings.xml"), """
                <settings><mirrors><mirror>
                  <id>central</id><mirrorOf>*</mirrorOf><url>%s</url>
                </mirror></mirrors></settings>""".formatted(
                        maven.localRepository().toUri()));
    }

    private static String java(String... words) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                JAVA,
                "-XX:+IgnoreUnrecognizedVMOptions",
                "--sun-misc-unsafe-memory-access=allow",
                "-XX:TieredStopAtLevel=1"));
        command.addAll(List.of(words));
        return Outcome.of(project("tick"), command).success();
    }

    private static Path project(String kind) {
        return folder.resolve("moved " + kind);
    }

    private static String jar(String kind) {
        return project(kind).resolve("target/new-" + kind + ".jar").toString();
    }

    private static int testsPassed(String kind, String test) throws Exception {
        return Integer.parseInt(xpath(report(kind, test), "count(//testcase[not(skipped|failure|error)])"));
    }

    private static String testClassPath(String kind, String test) throws Exception {
        return xpath(report(kind, test), "//property[@name='surefire.test.class.path']/@value");
    }

    private static Path report(String kind, String test) {
        return project(kind).resolve("target/surefire-reports/TEST-com.example.new" + kind + "." + test + ".xml");
    }

    private static String xpath(Path file, String expression) throws Exception {
        return XPathFactory.newInstance()
                .newXPath()
                .evaluate(
                        expression,
                        DocumentBuilderFactory.newInstance()
                                .newDocumentBuilder()
                                .parse(file.toFile()));
    }
}
