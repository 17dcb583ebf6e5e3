package dev.detent.cli;

import static dev.detent.cli.Outcome.ROOT;
import static dev.detent.cli.Outcome.detent;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunIT {
    private static final String TUMBLE = ROOT.resolve("examples/tumble.json").toString();

    @TempDir
    Path folder;

    private Outcome runOn(String... words) throws Exception {
        Outcome outcome = detent(folder, words);
        assumeFalse(outcome.err().matches("(?s).*(backend is available|\" is unavailable: ).*"), outcome.err());
        return outcome;
    }

    private long coloursIn(String file, int width, int height) throws IOException {
        BufferedImage picture = ImageIO.read(folder.resolve(file).toFile());
        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(width, height);
        return Arrays.stream(picture.getRGB(0, 0, width, height, null, 0, width))
                .distinct()
                .count();
    }

    @Test
    @Tag("jdk")
    void theExampleGivesAPictureAndASummary() throws Exception {
        String summary = runOn("run", TUMBLE, "--frames", "60", "--screenshot", "café au lait.png")
                .success();

        assertThat(summary)
                .containsPattern("physics +(physx|ode)")
                .containsPattern("renderer +(opengl|vulkan|software)")
                .containsPattern("frames +60 at 60 Hz")
                .containsPattern("ticks +[1-9]")
                .containsPattern("median \\d+\\.\\d+ ms, 99th percentile \\d+\\.\\d+ ms")
                .containsPattern("state hash +[0-9a-f]{16}");
        assertThat(coloursIn("café au lait.png", 1280, 720)).isGreaterThan(50);
    }

    @Test
    void theExampleEndsInOneStateOnEveryRunAndAtEveryWorkerCount() throws Exception {
        Set<String> states = new HashSet<>();
        for (String workers : List.of("0", "1", "3")) {
            runOn("run", TUMBLE, "--frames", "180", "--workers", workers, "--state", "state.json")
                    .success();
            states.add(Files.readString(folder.resolve("state.json")));
        }
        assertThat(states.size()).isOne();
        assertThat(states.iterator().next()).contains("\"hash\"", "\"velocity\"", "\"spawned\"");
    }

    @ParameterizedTest
    @Tag("jdk")
    @ValueSource(strings = {"opengl", "software"})
    void aSceneWithBodiesAModelAndOrderedTicksRunsAndIsDrawn(String renderer) throws Exception {
        Files.writeString(folder.resolve("scene.json"), """
                { "format": 1, "background": "#182430", "actors": [ // with a comment, as people write it
                  { "name": "ground", "position": [0, -1, 0], "components": [
                    { "type": "body", "motion": "static", "box": [30, 2, 30] },
                    { "type": "mesh", "box": [30, 2, 30] } ] },
                  { "name": "marble", "position": [-6, 3, 0], "repeat": { "count": [4, 2, 5], "step": [1.2, 1.2, 1.2] },
                    "components": [ { "type": "body", "sphere": 0.5, "restitution": 0.3 },
                      { "type": "mesh", "sphere": 0.5, "color": "#ff0000", "unlit": true } ] },
                  { "name": "flag", "parent": "ground", "position": [4, 2, 0], "scale": 5, "components": [
                    { "type": "mesh", "file": "models/flag.gltf" },
                    { "type": "spin", "degreesPerSecond": 1, "tick": { "interval": 0.25, "after": ["vane/spin"] } } ] },
                  { "name": "vane", "components": [ { "type": "spin", "tick": { "group": "POST_PHYSICS" } } ] },
                  { "name": "view", "position": [0, 6, 22], "components": [
                    { "type": "camera", "lookAt": [0, 1, 0] } ] } ] }""");
        ByteBuffer corners = ByteBuffer.allocate(36).order(ByteOrder.LITTLE_ENDIAN);
        corners.asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0});
        Path models = Files.createDirectory(folder.resolve("models"));
        Files.write(models.resolve("flag.bin"), corners.array());
        Files.writeString(models.resolve("flag.gltf"), """
                { "asset": { "version": "2.0" }, "scenes": [ { "nodes": [0] } ], "nodes": [ { "mesh": 0 } ],
                  "meshes": [ { "primitives": [ { "attributes": { "POSITION": 0 }, "material": 0 } ] } ],
                  "materials": [ { "pbrMetallicRoughness": { "baseColorFactor": [0, 1, 0, 1] },
                    "extensions": { "KHR_materials_unlit": {} } } ],
                  "accessors": [ { "bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3",
                    "min": [0, 0, 0], "max": [1, 1, 0] } ],
                  "bufferViews": [ { "buffer": 0, "byteLength": 36 } ],
                  "buffers": [ { "uri": "flag.bin", "byteLength": 36 } ] }""");

        Outcome run = runOn("run", "scene.json", "--renderer", renderer, "--size=320x200", "--screenshot=out.png");

        assertThat(run.success()).containsPattern("renderer +" + renderer).containsPattern("actors +44");
        assertThat(coloursIn("out.png", 320, 200)).isGreaterThan(2);
        BufferedImage picture = ImageIO.read(folder.resolve("out.png").toFile());
        assertThat(picture.getRGB(0, 0, 320, 200, null, 0, 320)).contains(0xFF182430, 0xFFFF0000, 0xFF00FF00);
    }

    @Test
    void aSpawnerLaunchesAlongItsOwnAxes() throws Exception {
        Files.writeString(folder.resolve("gun.json"), """
                { "format": 1, "physics": { "gravity": [0, 0, 0] },
                  "templates": { "shot": { "components": [ { "type": "body", "sphere": 1 } ] } },
                  "actors": [ { "name": "gun", "rotation": [0, 90, 0], "components": [
                    { "type": "spawner", "template": "shot", "velocity": [0, 0, 8] } ] } ] }""");

        runOn("run", "gun.json", "--frames", "2", "--state", "state.json").success();

        assertThat(Files.readString(folder.resolve("state.json"))).containsPattern("\"velocity\": ?\\[(8|7\\.9999)");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theFileBehindARedirectedStreamIsNotReplaced() throws Exception {
        Outcome run = detent(folder, "run", TUMBLE, "--state", "/dev/stdout");

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("redirected to a file");
    }

    /** A caret marks the place that the error must name. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'position': [1 ^2]                                              | bad JSON
            ^'positon': [1, 2, 3]                                           | did you mean "position"
            'components': [{'type': ^'spim'}]                               | did you mean "spin"
            'components': [{'type': 'body', 'sphere': 1, 'mass': ^-1}]      | "mass" must be
            'components': [{'type': 'mesh', 'file': ^'gone.glb'}]           | gone.glb
            'parent': ^'b'}, {'name': 'b', 'parent': 'a'                    | parent cycle: a -> b -> a
            'components': [{'type': 'spin', 'tick': {'after': [^'a/spin']}}] | cycle
            """)
    void aBrokenSceneExitsWithTwoNamesThePlaceAndWritesNothing(String members, String cause) throws Exception {
        String json = "{'format': 1, 'actors': [{'name': 'a',\n" + members.replace("^", "") + "}]}";
        Files.writeString(folder.resolve("bad.json"), json.replace('\'', '"'));

        Outcome run = Outcome.runHere(
                folder.resolve("bad.json").toString(),
                "--state=" + folder.resolve("s.json"),
                "--renderer=software",
                "--screenshot=" + folder.resolve("s.png"));

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err())
                .contains("bad.json:2:" + (members.indexOf('^') + 1) + ": ", cause)
                .doesNotContain("\tat ");
        assertThat(run.out()).isEmpty();
        assertThat(folder.toFile().list()).containsExactly("bad.json");
    }
}
