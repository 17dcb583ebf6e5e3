package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.engine.Engine;
import dev.detent.json.JsonReader;
import dev.detent.launcher.Launcher;
import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InspectTest {
    private static final String SCENE = """
            { "format": 1, "templates": { "shot": { "components": [{ "type": "lifetime", "seconds": 9 }] } },
              "actors": [
                { "name": "sign", "components": [{ "type": "spin", "degreesPerSecond": 90,
                  "tick": { "group": "PRE_PHYSICS", "interval": 0.1, "after": ["fan/spin"] } }] },
                { "name": "fan", "components": [{ "type": "spin", "degreesPerSecond": 9,
                  "tick": { "group": "POST_PHYSICS" } }] },
                { "name": "ball", "repeat": { "count": [400, 1, 1], "step": [1, 0, 0] }, "components": [
                  { "type": "spin", "degreesPerSecond": 1 },
                  { "type": "spin", "name": "🎲", "degreesPerSecond": 1,
                    "tick": { "frames": 2, "after": ["./spin"] } }] },
                { "name": "gun", "components": [{ "type": "spawner", "template": "shot",
                  "tick": { "frames": 2 } }] } ] }
            """;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private Path scene;

    @BeforeEach
    void writeScene(@TempDir Path folder) throws IOException {
        scene = Files.writeString(folder.resolve("scene.json"), SCENE);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 7})
    void jsonIsInTheOrderInWhichTheNextFrameRuns(int frames) {
        List<String> called = new ArrayList<>();
        try (Engine engine = Engine.builder()
                .scene(scene)
                .workers(0)
                .onTick(tick -> called.add(tick.self().name()))
                .build()) {
            engine.runFrames(frames, 60);
            called.clear();
            engine.runFrames(1, 60);
        }

        assertThat(inspect("--format json --workers 0 --frames " + frames)).isZero();

        List<String> planned = new ArrayList<>(functions().stream()
                .map(function -> function.get("name").asString())
                .toList());
        // What the frame spawned could not be in its plan.
        called.removeIf(name -> name.startsWith("gun/spawner.") && !planned.contains(name));
        planned.retainAll(Set.copyOf(called));
        assertThat(planned).hasSizeGreaterThan(400).isEqualTo(called);
    }

    @Test
    void jsonHasTheKeysOfTheContract() {
        assertThat(inspect("--format=JSON --why sign/spin")).isZero();

        Data expected = JsonReader.parse("""
                { "name": "sign/spin", "owner": "gameplay", "requestedGroup": "PRE_PHYSICS", "group": "POST_PHYSICS",
                  "after": ["fan/spin"], "demotedBy": ["fan/spin"] }""", Location.nowhere());
        Data sign = functions().get(0);
        assertThat(expected.keys()).allSatisfy(key -> assertThat(sign.get(key)).isEqualTo(expected.get(key)));
    }

    @Test
    void framesRunFirstShowWhatWasSpawned() {
        assertThat(inspect("--frames 6")).isZero();

        assertThat(out.toString(StandardCharsets.UTF_8))
                .contains("after frame 6", "ball.0/🎲 to ball.399/🎲 (400 functions)")
                .containsPattern("gun/spawner.0/lifetime to gun/spawner.\\d/lifetime");
    }

    @Test
    void pastingThePrerequisitesThatItOffersSettlesTheAmbiguities() throws IOException {
        String text = """
                { "format": 1, "actors": [ { "name": "the \\"big\\" gun", "components": [{ "type": "spin" }],
                  "children": [{ "name": "muzzle", "components": [{ "type": "spawner", "template": "shot" %s }] }] },
                  { "name": "gem", "repeat": { "count": [30, 1, 1], "step": [1, 0, 0] }, "components": [
                    { "type": "spin" }, { "type": "shuttle", "by": [0, 1, 0] %s } ] } ],
                  "templates": { "shot": {} } }
                """;
        Files.writeString(scene, text.formatted("", ""));
        assertThat(inspect("--format text")).isZero();
        String muzzle = remedy("the \"big\" gun/muzzle/spawner");
        // The whole plan lists only the first ten gems.
        assertThat(inspect("--why gem.29/shuttle")).isZero();
        String gem = remedy("gem.29/shuttle");
        assertThat(gem).isEqualTo("\"tick\": {\"after\": [\"./spin\"]}");
        assertThat(inspect("--why gem.29 --format json")).isZero();
        assertThat(out.toString(StandardCharsets.UTF_8)).containsOnlyOnce(gem);

        Files.writeString(scene, text.formatted(", " + muzzle, ", " + gem));

        assertThat(inspect("--format json")).isZero();
        assertThat(ambiguities()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --why sing/spin      | --why: unknown function "sing/spin"; did you mean "sign/spin"?
            --why sigm           | --why: unknown function or ticking actor "sigm"; did you mean "sign"?
            --format svg         | unknown format "svg"
            --screenshot a.png   | --screenshot is a flag of run, not of inspect
            other.json           | inspect takes one scene file
            """)
    void badUsageExitsWithTwoAndPrintsNoPlan(String flags, String message) {
        assertThat(inspect(flags)).isEqualTo(2);

        assertThat(err.toString(StandardCharsets.UTF_8)).contains(message).hasLineCount(1);
        assertThat(out.size()).isZero();
    }

    private String remedy(String function) {
        String start = "give " + function + " ";
        return out.toString(StandardCharsets.UTF_8)
                .lines()
                .map(String::strip)
                .filter(line -> line.startsWith(start))
                .findFirst()
                .orElseThrow()
                .substring(start.length());
    }

    private List<Data> ambiguities() {
        return JsonReader.parse(out.toString(StandardCharsets.UTF_8), Location.nowhere())
                .get("ambiguities")
                .items();
    }

    private int inspect(String flags) {
        out.reset();
        List<String> words = Stream.concat(Stream.of(scene.toString()), Stream.of(flags.split(" ")))
                .toList();
        return Launcher.inspect(
                words,
                new PrintStream(out, true, StandardCharsets.US_ASCII),
                new PrintStream(err, true, StandardCharsets.UTF_8));
    }

    private List<Data> functions() {
        return JsonReader.parse(out.toString(StandardCharsets.UTF_8), Location.nowhere())
                .get("functions")
                .items();
    }
}
