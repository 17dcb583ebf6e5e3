package dev.detent.cli;

import static dev.detent.fixture.PluginJar.plugin;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.detent.engine.Engine;
import dev.detent.fixture.PluginJar;
import dev.detent.plugin.BundledLibrary;
import dev.detent.plugin.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the commands know of a plugin that adds its types in {@code install}, and has a required setting. */
class DeclaredTypesIT {
    private static final String SCENE = """
            { "format": 1, "plugins": { "fire": { %s } }, "actors": [ { "name": "a", "components": [ { %s } ] } ] }""";

    @TempDir
    Path folder;

    private Path plugins;

    @BeforeEach
    void writeThePlugins() throws IOException {
        plugins = folder.resolve("plugins");
        plugin("fire").writeTo(plugins.resolve("fire.jar"));
        PluginJar.rise(1).writeTo(plugins.resolve("rise.jar"));
        Files.writeString(folder.resolve("s.json"), scene("'fuel': 1", "'type': 'torch'"));
    }

    private static String scene(String settings, String entry) {
        return SCENE.formatted(settings, entry).replace('\'', '"');
    }

    private Outcome writeSchema(String... flags) {
        Stream<String> words = Stream.of(
                "schema",
                "--plugins",
                plugins.toString(),
                "--output",
                folder.resolve("out.json").toString());
        return Outcome.here(Stream.concat(words, Stream.of(flags)).toArray(String[]::new));
    }

    private Schema writtenSchema() throws IOException {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(Files.readString(folder.resolve("out.json")), InputFormat.JSON);
    }

    private boolean loads(String scene) {
        try {
            Engine.builder()
                    .workers(0)
                    .choosePlugins(plugin -> plugin.id().equals("gameplay"))
                    .onWarning(warning -> {})
                    .pluginPath(plugins)
                    .sceneText(scene, Path.of("s.json"))
                    .build()
                    .close();
            return true;
        } catch (InputException e) {
            return false;
        }
    }

    @Test
    void theSchemaAcceptsWhatTheEngineAccepts() throws IOException {
        Outcome written = writeSchema("--scene", folder.resolve("s.json").toString());
        assertThat(written.success() + written.err()).isEmpty();
        Schema schema = writtenSchema();
        String burning = "'type': 'burning', 'damage': ";
        List<String> right = List.of(
                scene("'fuel': 0, 'wet': true", burning + "100, 'name': 'b', 'tick': { 'interval': 1 }"),
                scene(
                        "'fuel': 1",
                        burning + "1, 'flame': 'Pale_Blue', 'sparks': [{}], 'lean': [0, 1, 2], 'sound': 'a'"),
                scene("'fuel': 1", "'type': 'torch'"));
        List<String> wrong = new ArrayList<>(
                List.of(scene("'fuel': -1", "'type': 'torch'"), scene("'fuel': 1, 'wett': true", "'type': 'torch'")));
        Stream.of(
                        "'type': 'burning'",
                        "'type': 'torch', 'damage': 1",
                        "'type': 'rise', 'stepp': 1",
                        "'type': 'spin', 'degreesPerSecond': 'a'",
                        burning + "0",
                        burning + "101",
                        burning + "1, 'last': 1",
                        burning + "1, 'lasts': -1",
                        burning + "1, 'flame': 'green'",
                        burning + "1, 'lean': [1]",
                        burning + "1, 'sparks': [{ 'weight': 1.5 }]",
                        burning + "1, 'sparks': [{ 'wieght': 1 }]")
                .forEach(entry -> wrong.add(scene("'fuel': 1", entry)));

        assertThat(right)
                .allMatch(this::loads)
                .allMatch(scene -> schema.validate(scene, InputFormat.JSON).isEmpty());
        assertThat(wrong)
                .noneMatch(this::loads)
                .noneMatch(scene -> schema.validate(scene, InputFormat.JSON).isEmpty());
        assertThat(folder.resolve("out.json")).content().contains("Damage in a second.", "\"default\": 2.5");
    }

    @Test
    void withoutARequiredSettingTheSchemaHasWhatCameBeforeAndAWarningSaysSo() throws IOException {
        Outcome written = writeSchema();

        assertThat(written.success() + written.err()).contains("--scene", "needs the setting \"fuel\"");
        Schema schema = writtenSchema();
        assertThat(schema.validate(scene("", "'type': 'burning', 'damage': 1"), InputFormat.JSON))
                .isEmpty();
        assertThat(schema.validate(scene("'fuel': 'a'", "'type': 'burning', 'damage': 0"), InputFormat.JSON))
                .hasSize(2);
    }

    @Test
    void aGamesOwnAnimationTypeReplacesTheStockOneInTheSchema() throws IOException {
        plugin("fire").replacing("burning", "animation").writeTo(plugins.resolve("fire.jar"));
        writeSchema().success();

        Schema schema = writtenSchema();
        assertThat(schema.validate(scene("", "'type': 'animation', 'damage': 1"), InputFormat.JSON))
                .isEmpty();
        assertThat(schema.validate(scene("", "'type': 'animation', 'clip': 0"), InputFormat.JSON))
                .isNotEmpty();
    }

    @Test
    void aBrokenPluginOrATakenNameLeavesTheOldSchema() throws IOException {
        Files.writeString(folder.resolve("out.json"), "old");
        plugin("fire").replacing("2.5", "-1").writeTo(plugins.resolve("fire.jar"));
        Outcome broken = writeSchema();
        plugin("fire").replacing("torch", "spin").writeTo(plugins.resolve("fire.jar"));
        Outcome taken = writeSchema("--scene", folder.resolve("s.json").toString());

        assertThat(broken.err()).contains("fire.jar", "The key \"lasts\"");
        assertThat(taken.err()).contains("both supply a component type \"spin\"");
        assertThat(List.of(broken.code(), taken.code())).containsOnly(2);
        assertThat(folder.resolve("out.json")).hasContent("old");
    }

    @Test
    void theListHasTheAddedTypesAndTheCheckAsksForNoDeclarationOfThem() throws Exception {
        assertThat(Outcome.detent(folder, "plugins", "--plugins", "plugins", "--format", "json")
                        .success())
                .contains("{\"name\": \"burning\", \"keys\": [\"damage\", \"flame\", ");
        assertThat(Outcome.detent(folder, "check", "--strict", "plugins/fire.jar")
                        .success())
                .contains("0 errors");
    }

    /** "wind" is linked as a module, and "gale", the same code with no module, is carried as a jar. */
    @Test
    @Tag("jdk")
    void anImageReadsALinkedPluginsRecordsAndLoadsNativesWithNoTemporaryFolder() throws Exception {
        Path gcc = Path.of("/usr/bin/gcc");
        Path headers = Path.of(System.getProperty("java.home"), "include");
        assumeTrue(Files.isDirectory(headers.resolve("linux")) && Files.isExecutable(gcc), "needs gcc on Linux");
        String source = PluginJar.SOURCES.resolve("acme.wind/wind.c").toString();
        Outcome.of(
                        folder,
                        List.of(
                                gcc.toString(),
                                "-shared",
                                "-fPIC",
                                "-nostdlib",
                                "-I" + headers,
                                "-I" + headers.resolve("linux"),
                                "-o",
                                "libwind.so",
                                source))
                .success();
        String library = "META-INF/detent/natives/" + BundledLibrary.platform() + "/libwind.so";
        byte[] bytes = Files.readAllBytes(folder.resolve("libwind.so"));
        plugin("wind").with(library, bytes).writeTo(plugins.resolve("wind.jar"));
        plugin("wind")
                .describedAs("id=gale")
                .without("module-info.class")
                .with(library, bytes)
                .writeTo(plugins.resolve("gale.jar"));
        Path manifest = Files.writeString(folder.resolve("runtime.json"), """
                { "format": 1, "name": "game", "plugins": ["plugins"], "scene": "s.json" }""");
        LinkedImage image = LinkedImage.link(folder.resolve("image"), "--no-cds", "--manifest", manifest.toString());
        String options = "-Djava.io.tmpdir=" + Files.createFile(folder.resolve("no-folder"));

        Outcome run = image.run(folder, options, "game", "--frames=2", "--set", "fire.wet=true");
        Files.delete(image.home().resolve("lib/natives/modules/acme.wind/libwind.so"));
        Outcome damaged = image.run(folder, options, "game", "--frames=2");

        assertThat(run.code()).as(run.err()).isZero();
        assertThat(run.err()).contains("Tuning[fuel=1, wet=true]", "wind: gust 2", "gale: gust 2");
        assertThat(damaged.code()).isEqualTo(2);
        assertThat(damaged.err()).contains("acme.wind/libwind.so").doesNotContain("\tat ");
    }
}
