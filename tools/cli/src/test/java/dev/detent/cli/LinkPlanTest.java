package dev.detent.cli;

import static dev.detent.fixture.PluginJar.library;
import static dev.detent.fixture.PluginJar.plugin;
import static dev.detent.fixture.PluginJar.rise;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.cli.link.Plans;
import dev.detent.cli.link.plan.InstalledJdk;
import dev.detent.cli.link.plan.LinkPlan;
import dev.detent.plugin.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What goes into an image, and what is refused before anything is written. */
class LinkPlanTest {
    private static final String OUTSIDE = "\"plugins\": [\"plugins\"]";

    @TempDir
    Path folder;

    private LinkPlan plan(String keys) throws IOException {
        return Plans.of(folder, keys);
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private Map<String, String> carried() throws IOException {
        Map<String, String> reasons = new TreeMap<>();
        plan(OUTSIDE).carried().forEach((plugin, reason) -> reasons.put(plugin.id(), reason));
        return reasons;
    }

    @Test
    void aServerHasItsBackendWithItsNativesAndNothingOfClientsOrTools() throws IOException {
        LinkPlan plan = plan("\"with\": [\"physx\", \"gameplay\"]");

        assertThat(plan.plugins())
                .containsExactly("animation", "assets", "gameplay", "physics", "physics.physx", "render");
        assertThat(plan.natives()).singleElement().matches(jar -> jar.name().startsWith("de.fabmax.physxjni."));
        assertThat(plan.moduleNames())
                .contains("java.management", "jdk.jfr")
                .noneMatch(name -> name.matches(".*(lwjgl|picocli|archunit|desktop|\\.cli|plugin\\.render|\\.ode).*"));
    }

    @Test
    void aDriverBackendAndTheFlagForAWindowBringTheWindowSystem() throws IOException {
        write("a.json", "{}");

        assertThat(plan("\"with\": [\"render.opengl\"]").moduleNames())
                .contains("org.lwjgl.opengl.natives", "org.lwjgl.glfw.natives")
                .doesNotContain("org.lwjgl.vulkan", "org.lwjgl.stb.natives");
        assertThat(plan("\"with\": [\"software\"]").opensWindows()).isFalse();
        assertThat(plan("\"scene\": \"a.json\", \"runFlags\": [\"--window\"]").opensWindows())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "with": ["physix"] | 2:10: unknown plugin or backend "physix"; did you mean "physx"?
            "with": ["bullet"] | draco, gameplay, glfw, gltf, jolt, ktx, ode, opengl, physics, physx, render
            "plugins": ["a.jar"] | 2:13: there is no plugin jar or folder
            "jdkModules": ["java.sqll"] | 2:16: unknown JDK module "java.sqll"; did you mean "java.sql"?
            "scene": "a.json" | 2:10: there is no scene file
            "assets": ["sounds"] | 2:12: there is no file or folder
            "scene": "a", "runFlags": ["--hz=1","--windo"] | 2:37: unknown flag "--windo"; did you mean "--window"?
            """)
    void aFaultIsShownWhereTheManifestHasIt(String keys, String message) {
        assertThatThrownBy(() -> plan(keys)).isInstanceOf(InputException.class).hasMessageContaining(message);
    }

    @Test
    void modulesAreLinkedWithWhatTheyRequireAndNoOtherLibrary() throws IOException {
        rise(1).unpackTo(folder.resolve("plugins/rise"));
        plugin("gauge", "requires=rise, gameplay").writeTo(folder.resolve("plugins/gauge.jar"));
        plugin("ledger").writeTo(folder.resolve("plugins/ledger.jar"));
        library("noise").writeTo(folder.resolve("plugins/lib/noise.jar"));

        LinkPlan plan = plan(OUTSIDE + ", \"with\": [\"rise\"]");

        assertThat(plan.carried()).isEmpty();
        assertThat(plan.outsideModules()).containsExactly("acme.gauge", "acme.ledger", "acme.rise");
        assertThat(plan.moduleNames()).contains("java.sql", "dev.detent.plugin.gameplay");
    }

    @Test
    void aPlainJarIsCarriedWithItsDependentsAndGetsTheModulesThatItsClassesName() throws IOException {
        plugin("ledger").without("module-info.class").writeTo(folder.resolve("plugins/a/ledger.jar"));
        plugin("rise", "requires=ledger").writeTo(folder.resolve("plugins/rise.jar"));

        assertThat(carried())
                .isEqualTo(Map.of("ledger", "ledger.jar is no module", "rise", "it depends on \"ledger\""));
        assertThat(plan(OUTSIDE).jdkModules()).contains("java.sql").doesNotContain("java.desktop");
    }

    @Test
    void aSecondBuildOfALibraryAndASplitPackageAreCarried() throws IOException {
        plugin("weather").writeTo(folder.resolve("plugins/a/weather.jar"));
        library("noise").writeTo(folder.resolve("plugins/a/lib/noise.jar"));
        library("plain").writeTo(folder.resolve("plugins/a/lib/plain.jar"));
        library("weather").describedAs("id=weather2").writeTo(folder.resolve("plugins/b/weather.jar"));
        library("noise").writeTo(folder.resolve("plugins/b/lib/noise.jar"));
        library("plain").writeTo(folder.resolve("plugins/b/lib/plain.jar"));
        plugin("ledger").replacing("acme.ledger", "zenith.ledger").writeTo(folder.resolve("plugins/c/ledger.jar"));
        library("ledger").describedAs("id=ledger2").writeTo(folder.resolve("plugins/d/ledger.jar"));

        assertThat(carried())
                .isEqualTo(Map.of(
                        "weather2", "it has another build of the module acme.weather",
                        "ledger2", "the package acme.ledger is in both zenith.ledger and acme.ledger"));
    }

    @Test
    void aPluginThatCouldNotRunIsRefused() throws IOException {
        plugin("gauge", "requires=rise").writeTo(folder.resolve("plugins/gauge.jar"));
        assertThatThrownBy(this::carried).hasMessageContaining("requires plugin \"rise\", which is missing");

        rise(1).with("META-INF/detent/natives/macos-riscv/librise.dylib", "").writeTo(folder.resolve("plugins/r.jar"));
        assertThatThrownBy(this::carried).hasMessageContaining("has native libraries only for macos-riscv; add those");

        assertThatThrownBy(() -> Plans.withoutNatives(folder, "\"with\": [\"physx\"]"))
                .hasMessageContainingAll("PhysX has no build for", "link \"ode\"");
    }

    @Test
    void scenesBringTheFilesThatTheyNameAndAllKeepTheirPlaces() throws IOException {
        write("game/scenes/a.json", """
                { "actors": [ { "components": [ { "type": "logger", "file": "made-later.log" } ] } ] }""");
        write(
                "game/scenes/pit.json",
                "{ \"actors\": [ { \"type\": \"mesh\", \"file\": \"../../art/caf\u00e9.gltf\" } ] }");
        write("art/caf\u00e9.gltf", "{ \"buffers\": [ { \"uri\": \"a%20b+c.bin\" }, { \"uri\": \"data:,\" } ] }");
        for (String name : List.of(
                "art/a b+c.bin",
                "art/unused.bin",
                "game/sounds/a.ogg",
                "game/sounds/.git/HEAD",
                "game/sounds/image/lib/detent/files.txt")) {
            write(name, "");
        }

        LinkPlan plan = Plans.of(
                folder.resolve("game"),
                "\"scene\": \"scenes/a.json\", \"scenes\": [\"scenes/pit.json\"], \"assets\": [\"sounds\"]");

        assertThat(plan.content().scene()).contains("game/scenes/a.json");
        assertThat(plan.content().files())
                .containsOnlyKeys(
                        "art/a b+c.bin",
                        "art/caf\u00e9.gltf",
                        "game/scenes/a.json",
                        "game/scenes/pit.json",
                        "game/sounds/a.ogg");
    }

    @Test
    void aFolderWithNoPluginIsRefused() throws IOException {
        write("plugins/pom.xml", "");

        assertThatThrownBy(() -> plan(OUTSIDE))
                .hasMessageContainingAll("runtime.json:2:13: ", "no plugin in the folder");
    }

    @ParameterizedTest
    @CsvSource({"body, hull, ode, true", "mesh, file, software, true", "mesh, file, ode, false"})
    void theLoaderComesOnlyWhereABundledModelWillBeLoaded(String type, String key, String backend, boolean comes)
            throws IOException {
        write("a.json", "{ \"actors\": [ { \"type\": \"%s\", \"%s\": \"rock.gltf\" } ] }".formatted(type, key));
        write("rock.gltf", "{}");

        LinkPlan plan = plan("\"scene\": \"a.json\", \"with\": [\"" + backend + "\"]");

        assertThat(plan.plugins().contains("assets.gltf")).isEqualTo(comes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'type': 'mesh', 'file': 'draco.gltf'      | software | draco gltf
            'type': 'mesh', 'file': 'fallback.gltf'   | software | gltf
            'type': 'mesh', 'file': 'ktx.gltf'        | software | gltf ktx
            'type': 'mesh', 'file': 'ktx.gltf'        | gltf     | gltf
            'type': 'body', 'hull': 'draco.gltf'      | ode      | draco gltf
            'type': 'animation', 'files': ['ktx.gltf'] | software | gltf
            'type': 'socket'}, {'type': 'mesh', 'file': 'draco.gltf' | ode | gltf
            """)
    void aDecoderComesOnlyWhereABundledModelNeedsIt(String component, String with, String expected) throws IOException {
        String draco = """
                {"accessors": [{}, {"bufferView": 0}], "meshes": [7, {"primitives": [
                  {"attributes": {"POSITION": %d}, "extensions": {"KHR_draco_mesh_compression": {}}}]}]}""";
        write("draco.gltf", draco.formatted(0));
        write("fallback.gltf", draco.formatted(1));
        write("ktx.gltf", "{\"textures\": [{\"extensions\": {\"KHR_texture_basisu\": {}}}]}");
        write("a.json", ("{'actors': [{" + component + "}]}").replace('\'', '"'));

        LinkPlan plan = plan("\"scene\": \"a.json\", \"with\": [\"" + with + "\"]");

        assertThat(plan.plugins())
                .filteredOn(id -> id.startsWith("assets."))
                .map(id -> id.substring("assets.".length()))
                .containsExactly(expected.split(" "));
    }

    @Test
    void aModelUnderAssetsBringsItsDecoderIfTheImageCanDrawIt() throws IOException {
        write("art/a.gltf", "{\"images\": [{\"uri\": \"a.ktx2\"}]}");
        write("art/unfinished.gltf", "{");
        String keys = "\"assets\": [\"art\"], \"with\": [\"software\"%s]";

        assertThat(plan(keys.formatted(", \"gltf\"")).plugins()).contains("assets.ktx");
        assertThat(plan(keys.formatted("")).plugins()).doesNotContain("assets.ktx");
    }

    @Test
    void filesOfClipsAndSiblingTexturesAreBundledButNothingThatAModelNamesOutsideTheScene() throws IOException {
        write(
                "game/a.json",
                "{\"actors\": [{\"type\": \"animation\", \"files\": [\"clips/run.gltf\", \"not yet.log\"]}]}");
        write("game/clips/run.gltf", "{\"images\": [{\"uri\": \"../textures/a.png\"}, {\"uri\": \"../../key\"}]}");
        write("game/textures/a.png", "");
        write("key", "");

        assertThat(plan("\"scene\": \"game/a.json\"").content().files())
                .containsOnlyKeys("game/a.json", "game/clips/run.gltf", "game/textures/a.png");
    }

    @Test
    void aModelUnderAssetsBringsItsSiblingTexturesToo() throws IOException {
        write("game/a.json", "{}");
        write("game/art/a.gltf", "{\"images\": [{\"uri\": \"../textures/a.png\"}, {\"uri\": \"../../key\"}]}");
        write("game/textures/a.png", "");
        write("key", "");

        assertThat(plan("\"scene\": \"game/a.json\", \"assets\": [\"game/art\"]")
                        .content()
                        .files())
                .containsOnlyKeys("game/a.json", "game/art/a.gltf", "game/textures/a.png");
    }

    @Test
    void theScenesBindingsAreBundledAndMustExist() throws IOException {
        write("a.json", "{ \"bindings\": \"input/keys.json\" }");
        assertThatThrownBy(() -> plan("\"scene\": \"a.json\"")).hasMessageContainingAll("a.json:1:15: ", "no file");

        write("input/keys.json", "{}");
        assertThat(plan("\"scene\": \"a.json\"").content().files()).containsOnlyKeys("a.json", "input/keys.json");
    }

    @Test
    void theModelsOfCollidersAreBundled() throws IOException {
        write("a.json", """
                { "actors": [ { "components": [
                  { "type": "body", "hull": "rock.gltf" },
                  { "type": "body", "mesh": "land.gltf" },
                  { "type": "body", "compound": [ { "hull": "leg.gltf" }, { "hull": [[0, 0, 0]] } ] },
                  { "type": "ship", "hull": "steel" } ] } ] }
                """);
        write("rock.gltf", "{ \"buffers\": [ { \"uri\": \"rock.bin\" } ] }");
        for (String name : List.of("rock.bin", "land.gltf", "leg.gltf")) {
            write(name, "{}");
        }

        assertThat(plan("\"scene\": \"a.json\"").content().files())
                .containsOnlyKeys("a.json", "rock.gltf", "rock.bin", "land.gltf", "leg.gltf");
    }

    @ParameterizedTest
    @CsvSource({
        "mesh, file, gone.glb, there is no file",
        "mesh, file, /models/a.glb, make the path relative",
        "body, hull, gone.glb, there is no file",
        "body, mesh, /models/a.glb, make the path relative"
    })
    void aModelThatAnImageWouldNotFindIsRefused(String type, String key, String file, String message)
            throws IOException {
        write("a.json", "{ \"actors\": [ { \"type\": \"" + type + "\", \"" + key + "\": \"" + file + "\" } ] }");

        assertThatThrownBy(() -> plan("\"scene\": \"a.json\"")).hasMessageContainingAll("a.json:1:41: ", message);
    }

    @Test
    void anotherPlatformNeedsItsJdkInTheRunningVersionWithItsJmods() throws IOException {
        int feature = InstalledJdk.running().feature();
        String system = InstalledJdk.running().platform().isMac() ? "Linux" : "Darwin";
        InstalledJdk other = Plans.jdk(folder.resolve("jdk"), system, "aarch64", feature);
        InstalledJdk newer = Plans.jdk(folder.resolve("newer"), system, "aarch64", feature + 1);
        String keys = "\"platform\": \"" + other.platform() + "\"";

        assertThat(Plans.of(folder, keys, other).runsHere()).isFalse();
        assertThatThrownBy(() -> plan(keys)).hasMessageContaining("name a JDK for " + other.platform() + " with --jdk");
        assertThatThrownBy(() -> Plans.of(folder, keys, newer))
                .hasMessageContaining("jlink links only its own version");
        Files.delete(other.jmods().resolve("java.base.jmod"));
        assertThatThrownBy(() -> Plans.of(folder, keys, other))
                .hasMessageContaining("needs this JDK's folder \"jmods\"");
        assertThatThrownBy(() -> InstalledJdk.at(folder)).hasMessageContaining("this is no JDK");
    }
}
