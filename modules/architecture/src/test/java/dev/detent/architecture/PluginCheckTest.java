package dev.detent.architecture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

class PluginCheckTest {
    private static final PluginCheck STANDARD = PluginCheck.standard();
    private static final String RUNNABLES = "META-INF/services/java.lang.Runnable";

    @TempDir
    static Path folder;

    private static Path careless;
    private static Path providers;
    private static Path studio;

    @BeforeAll
    static void compile() throws IOException {
        careless = PlantedSources.compile(folder, """
                package game;
                class Careless {
                    static int count = 1;
                    long now() {
                        return System.nanoTime();
                    }
                    class Inner {
                        Object dice = new java.util.Random();
                    }
                }""");
        providers = PlantedSources.compile(
                folder,
                "module game { exports game; provides Runnable with game.Both, game.Declared; }",
                "package game; public class Both extends Thread {}",
                "package game;\npublic class Declared extends Thread {}",
                "package game; public class Listed extends Thread { Listed() {} }",
                "package game.secret; public class Stranger {}");
        studio = PlantedSources.compile(
                folder,
                "package acme; public class Core { dev.detent.tick.TickSpec passedOn; acme.ui.Menu upward; }",
                """
                package acme.ui;
                public class Menu {
                    acme.Core core;
                    void show(dev.detent.physics.Body body) {
                        System.out.println();
                    }
                    dev.detent.world.spawn.SpawnPlan world = null;
                }""",
                "package stray; class Stray {}");
    }

    @Test
    void aFindingHasItsClassLineAndRemedy() {
        String remedyForStatics = Rule.MUTABLE_STATIC.remedy();
        String remedyForDice = Rule.UNSEEDED_RANDOM.remedy();

        assertThat(STANDARD.check(careless).toString())
                .isEqualTo("""
                Careless.java:3: warning: game.Careless has the mutable static field count [mutable-static]
                    %s
                Careless.java:5: warning: game.Careless calls java.lang.System.nanoTime() [wall-clock]
                    Take time from TickContext.deltaNanos() or TickControl.nowNanos().
                Careless.java:8: warning: game.Careless$Inner calls new java.util.Random() [unseeded-random]
                    %s
                %s: 0 errors and 3 warnings in 2 classes""".formatted(remedyForStatics, remedyForDice, careless));
    }

    @Test
    void warningsPassUntilTheyAreMadeErrors() {
        STANDARD.check(careless).assertPassed();

        assertThatThrownBy(STANDARD.with(Rule.WALL_CLOCK, Severity.ERROR).check(careless)::assertPassed)
                .hasMessageContainingAll("Careless.java:5: error", "1 error and 2 warnings");
        assertThat(STANDARD.with(Rule.WALL_CLOCK, Severity.OFF)
                        .strict()
                        .check(careless)
                        .findings())
                .extracting(Finding::rule, Finding::severity)
                .containsExactly(
                        tuple(Rule.MUTABLE_STATIC, Severity.ERROR), tuple(Rule.UNSEEDED_RANDOM, Severity.ERROR));
    }

    @Test
    void anExemptionCoversOneRuleInAPackageOrInAClassWithItsNestedOnes() {
        PluginCheck check = STANDARD.exempt(Rule.UNSEEDED_RANDOM, "game.Careless")
                .exempt(Rule.MUTABLE_STATIC, "game")
                .exempt(Rule.WALL_CLOCK, "game.Care");

        assertThat(check.check(careless).findings()).map(Finding::rule).containsExactly(Rule.WALL_CLOCK);
    }

    @Test
    void aProviderMustBeOnBothPathsAndPossibleToBuild() throws IOException {
        String lines = "# ours\r\ngame.Both # too\r\n\r\ngame.Listed\ngame.Gone\ngame.secret.Stranger";

        assertThat(STANDARD.check(jar("p.jar", providers, Map.of(RUNNABLES, lines)))
                        .findings())
                .map(finding -> finding.file() + ":" + finding.line() + " " + finding.message())
                .containsExactly(
                        "Declared.java:2 game.Declared needs the line \"game.Declared\" in " + RUNNABLES,
                        RUNNABLES + ":0 game.Gone is declared as a provider, and there is no such class",
                        "Listed.java:1 game.Listed must be public and not abstract, with a public constructor without"
                                + " arguments",
                        "Listed.java:1 game.Listed needs \"provides java.lang.Runnable with game.Listed;\" in"
                                + " module-info.java",
                        "Stranger.java:1 game.secret.Stranger is declared as a java.lang.Runnable, and is none",
                        "Stranger.java:1 game.secret.Stranger needs \"provides java.lang.Runnable with"
                                + " game.secret.Stranger;\" in module-info.java");
    }

    @Test
    void aByteOrderMarkThatServiceLoaderTripsOverIsNamed() throws IOException {
        Path jar = jar("bom.jar", providers, Map.of(RUNNABLES, "\uFEFFgame.Both\ngame.Declared"));

        assertThat(STANDARD.check(jar).toString()).contains("game.Both is listed in", "without a byte order mark");
    }

    @Test
    void theInternalsOfAnotherPluginAreOutOfBoundsAndSoIsAClassThatThisSdkLacks() throws IOException {
        Path user = PlantedSources.compile(
                folder,
                "package user; class User { game.Both exported; game.secret.Stranger a; dev.detent.world.Old b; }",
                "package game; public class Both {}",
                "package game.secret; public class Stranger {}",
                "package dev.detent.world; public class Old {}");
        for (String stub : List.of("game/Both", "game/secret/Stranger", "dev/detent/world/Old")) {
            Files.delete(user.resolve(stub + ".class"));
        }

        assertThat(STANDARD.beside(providers).check(user).findings())
                .map(Finding::message)
                .containsExactly(
                        "user.User uses dev.detent.world.Old, which is not in the SDK that this check can see",
                        "user.User uses game.secret.Stranger, whose package game does not export");
    }

    @Test
    void aStudiosLayersHoldOnTopOfTheSdksRules() {
        Layers layers = Layers.none()
                .with("core", List.of("acme"), List.of("world"))
                .with("ui", List.of("acme.ui"), List.of("core", "render"));

        assertThat(STANDARD.with(layers)
                        .with(Rule.PACKAGE_CYCLE, Severity.OFF)
                        .check(studio)
                        .findings())
                .map(finding -> finding.line() + " " + finding.message())
                .containsExactly(
                        "1 acme.Core uses acme.ui.Menu of layer \"ui\", which layer \"core\" may not use",
                        "5 acme.ui.Menu uses dev.detent.physics.Body of module \"physics\", which layer \"ui\" may not"
                                + " use",
                        "7 acme.ui.Menu uses dev.detent.world.spawn.SpawnPlan, whose package dev.detent.world does not"
                                + " export",
                        "1 stray.Stray is in no layer");
        assertThatThrownBy(() -> PluginRules.of(layers).check(new ClassFileImporter().importPath(studio)))
                .hasMessageContainingAll("(3 times)", "(Menu.java:5)", Rule.LAYER.remedy());
    }

    @Test
    void layersThatCannotMeanWhatTheySayAreRefused() {
        Layers core = Layers.none().with("core", List.of("acme"), List.of());

        assertThatThrownBy(() -> core.with("world", List.of("a"), List.of())).hasMessageContaining("needs a name");
        assertThatThrownBy(() -> core.with("ui", List.of(), List.of())).hasMessageContaining("at least one package");
        assertThatThrownBy(() -> core.with("ui", List.of("acme"), List.of())).hasMessageContaining("layer \"core\"");
        assertThatThrownBy(() -> core.with("ui", List.of("a.*"), List.of())).hasMessageContaining("name a package");
        assertThatThrownBy(() -> core.with("ui", List.of("a"), List.of("ui")))
                .hasMessageContaining("below it are core");
    }

    @Test
    void theXmlHasAFailureForEachErrorAndKeepsNamesAsText() throws Exception {
        String nasty = "<b>&\"]]>\u001b\u00e9\uD83D\uDE00";
        Path jar = jar("a & b.jar", careless, Map.of(RUNNABLES, nasty));
        ByteArrayOutputStream xml = new ByteArrayOutputStream();

        STANDARD.check(jar).writeJUnitXml(xml);

        Document report = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(xml.toByteArray()));
        XPath path = XPathFactory.newInstance().newXPath();
        assertThat(path.evaluate("//testsuite/@name", report)).isEqualTo(jar.toString());
        assertThat(path.evaluate("//testsuite/@tests = count(//testcase)", report))
                .isEqualTo("true");
        assertThat(path.evaluate("concat(//testsuite/@failures, count(//failure))", report))
                .isEqualTo("11");
        assertThat(path.evaluate("//testcase[failure]/@classname", report))
                .isEqualTo(nasty.replace("\u001b", "\\u001b"));
        assertThat(path.evaluate("//testcase[@name='wall-clock'][@line=5]/system-out", report))
                .contains("warning: game.Careless", Rule.WALL_CLOCK.remedy());
    }

    @Test
    void aRebuiltJarIsReadAfreshWhateverItsName() throws IOException {
        String name = "caf\u00e9 #1 100%!.jar";
        assertThat(STANDARD.check(jar(name, careless, Map.of())).passed()).isTrue();
        assertThat(STANDARD.check(jar(name, studio, Map.of())).passed()).isFalse();
    }

    @Test
    void whatCannotBeReadInFullNeverPasses() throws IOException {
        Path text = Files.writeString(folder.resolve("text.jar"), "no zip");
        Path damaged = jar("damaged.jar", careless, Map.of("game/Cut.class", "\u00ca\u00fe"));
        Path descriptor = jar("descriptor.jar", careless, Map.of("module-info.class", "junk"));
        Path empty = Files.createDirectory(folder.resolve("empty"));

        Map.of(
                        text,
                        "no jar",
                        damaged,
                        "game/Cut.class is damaged",
                        descriptor,
                        "module-info.class is damaged",
                        empty,
                        "no classes",
                        folder.resolve("absent.jar"),
                        "no such jar")
                .forEach((path, cause) -> assertThatThrownBy(() -> STANDARD.check(path))
                        .isInstanceOf(UncheckedIOException.class)
                        .hasMessageStartingWith(path + ": ")
                        .hasMessageContaining(cause));
    }

    private static Path jar(String name, Path classes, Map<String, String> texts) throws IOException {
        Path jar = folder.resolve(name);
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
                Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                out.putNextEntry(
                        new JarEntry(classes.relativize(file).toString().replace('\\', '/')));
                Files.copy(file, out);
            }
            for (Map.Entry<String, String> text : texts.entrySet()) {
                out.putNextEntry(new JarEntry(text.getKey()));
                out.write(text.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return jar;
    }
}
