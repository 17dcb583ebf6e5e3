package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.fixture.PluginJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** {@code detent verify} traces each fault of the outside plugin {@code acme.planted}, and raises no false alarm. */
class VerifyTest {
    private static final String BALL = """
            {"name": "ball", "position": [0, 5, 0], "components": [{"type": "body", "sphere": 0.5}]}""";

    @TempDir
    Path folder;

    private Path jar;
    private Path scene;

    @BeforeEach
    void writePlugin() throws IOException {
        jar = PluginJar.plugin("planted").writeTo(folder.resolve("first build/planted.jar"));
        scene = folder.resolve("a & b.json");
    }

    @Test
    void aSoundGameHasNoDifference() throws IOException {
        write(many(8, i -> actor("sheep" + i, i % 2 == 0 ? "count" : "own", "")));

        assertThat(verify(10).success())
                .isEqualToIgnoringNewLines("No difference in 10 frames with: a second run, --shuffle 1, --shuffle 2,"
                        + " --shuffle 3, --workers 1, --workers 3, --fps 144, a rollback in every frame,"
                        + " a load in a fresh process.");
    }

    @ParameterizedTest
    @CsvSource({
        "clock, wolf/planted",
        "random, wolf/planted",
        "static, wolf/planted",
        "identity, wolf/planted",
        "defer, wolf/planted",
        "timer, wolf/planted/timer"
    })
    void whatDoesNotRepeatIsTracedToItsFunction(String fault, String function) throws IOException {
        write(actor("sheep", "count", ""), actor("wolf", fault, ""), actor("lamb", "copy", "lamb"));

        JsonNode found = onlyDifference(10);

        assertPlace(found, "wolf", "value", "not-repeatable", function);
        assertThat(found.get("frame").asInt()).isEqualTo(5);
        assertThat(verify(10).out())
                .contains(
                        "In frame 5, actor \"wolf\" differs with a second run.",
                        "field:     value of component \"planted\"",
                        "function:  \"" + function + "\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rare", "coin"})
    void chanceIsNotBlamedOnTheVariantThatItStrikesFirst(String fault) throws IOException {
        write(actor("sheep", "own", ""), actor("wolf", fault, ""), actor("lamb", "count", ""));

        for (int i = 0; i < 4; i++) {
            assertPlace(onlyDifference(600), "wolf", "value", "not-repeatable", "wolf/planted");
        }
    }

    @Test
    void twoWritersOfOneFieldAreBothNamed() throws IOException {
        write(actor("pot", "nothing", ""), actor("cook", "add", "pot"), actor("guest", "double", "pot"));

        assertPlace(onlyDifference(12), "pot", "value", "missing-prerequisite", "cook/planted", "guest/planted");
    }

    @Test
    void writersWhoseOrderDoesNotMatterAreNotNamed() throws IOException {
        write(
                actor("pot", "nothing", ""),
                many(6, i -> actor("cook" + i, "addName", "pot")),
                actor("sheep", "count", ""),
                actor("wolf", "addSheep", "pot"));

        assertPlace(onlyDifference(10), "pot", "value", "missing-prerequisite", "wolf/planted", "sheep/planted");
    }

    @Test
    void aMoveIsBlamedOnTheParallelFunctionThatStagedIt() throws IOException {
        write(actor("a", "drift", ""), actor("wolf", "drift", "wolf"), actor("z", "drift", ""));

        assertPlace(onlyDifference(10), "wolf", "position", "not-repeatable", "wolf/planted/drift");
    }

    @Test
    void aReaderAndTheWriterOnAnotherActorAreFoundAmongHundreds() throws IOException {
        write(many(300, i -> i == 77 ? actor("wolf", "copy", "sheep211") : actor("sheep" + i, "count", "")));

        assertPlace(onlyDifference(10), "wolf", "value", "missing-prerequisite", "wolf/planted", "sheep211/planted");
    }

    @Test
    void anyThreadFunctionsWhoseOrderMattersAreARace() throws IOException {
        write(actor("pot", "nothing", ""), actor("a", "overwrite", "pot"), actor("b", "overwrite", "pot"));

        assertPlace(onlyDifference(10), "pot", "value", "race", "a/planted/overwrite", "b/planted/overwrite");
    }

    /** No order shows this one: only two increments that overlap do. */
    @Test
    void aLostUpdateIsFound() throws IOException {
        write(actor("pot", "nothing", ""), actor("a", "race", "pot"), actor("b", "race", "pot"));

        JsonNode found = onlyDifference(8);

        assertPlace(found, "pot", "value", "race", "a/planted/race", "b/planted/race");
        assertThat(found.get("variant").asString()).startsWith("--workers");
    }

    @Test
    void aChangedConstantInAnotherBuildIsTraced() throws IOException {
        write(actor("sheep", "count", ""));

        JsonNode found = onlyDifference(10, "--against", build("step=1", "step=2"));

        assertPlace(found, "sheep", "value", "other-build", "sheep/planted");
        assertThat(List.of("frame", "expected", "actual"))
                .map(key -> found.get(key).asString())
                .containsExactly("5", "1", "2");
    }

    @Test
    void aFieldThatOnlyOneBuildHasIsNoDifference() throws IOException {
        write(actor("sheep", "count", ""), actor("lamb", "own", ""));

        assertThat(verify(10, "--against", build("spare", "added")).success()).startsWith("No difference in 10");
    }

    @Test
    void theNumberingOfSpawnedNamesIsNamedAndUniqueNamesCureIt() throws IOException {
        IntFunction<String> gun =
                i -> actor("gun" + i, "spawn", "").replaceFirst(",", ", \"position\": [" + i + ", 0, 0],");
        write(many(2, gun));

        JsonNode found = onlyDifference(10);

        assertThat(found.get("cause").asString()).isEqualTo("spawn-numbering");
        assertThat(found.get("actor").asString()).startsWith("shot");
        assertThat(functionsOf(found)).containsExactlyInAnyOrder("gun0/planted", "gun1/planted");

        write(many(2, gun).replace("spawn", "spawnUnique"));
        assertThat(verify(10).success()).startsWith("No difference");
    }

    @Test
    void aContactListenerIsNamed() throws IOException {
        write("""
                {"name": "floor", "components": [{"type": "body", "box": [9, 1, 9], "motion": "static"}]},
                {"name": "ball", "position": [0, 1.05, 0], "components": [
                  {"type": "body", "sphere": 0.5}, {"type": "planted", "does": "contact"}]}""");

        assertPlace(
                onlyDifference(30, "--physics", "ode"), "ball", "value", "not-repeatable", "contact listener of ball");
    }

    @ParameterizedTest
    @ValueSource(strings = {"velocity", "impulse", "torque", "launch"})
    void aCommandToABodyIsBlamedOnTheFunctionThatGaveIt(String fault) throws IOException {
        write(BALL, actor("wolf", fault, ""));

        assertThat(onlyDifference(10, "--physics", "ode").get("functions"))
                .map(JsonNode::asString)
                .containsExactly("wolf/planted");
    }

    @Test
    void aMissingPrerequisiteThatOnlyPushesABodyNamesThePusherFirst() throws IOException {
        write(BALL, actor("sheep", "count", ""), actor("wolf", "push", "sheep"));

        assertThat(onlyDifference(12, "--physics", "ode").get("functions"))
                .map(JsonNode::asString)
                .containsExactly("wolf/planted", "sheep/planted");
    }

    @Test
    void aPresentationFunctionThatChangesAFieldIsNamed() throws IOException {
        write(actor("sign", "present", ""));

        JsonNode found = onlyDifference(10);

        assertPlace(found, "sign", "value", "presentation", "sign/planted/present");
        assertThat(found.get("variant").asString()).isEqualTo("--fps 144");
    }

    @ParameterizedTest
    @ValueSource(strings = {"transient", "once"})
    void aTransientFieldThatCarriesStateIsNamed(String does) throws IOException {
        write(actor("sheep", "count", ""), actor("wolf", does, ""));

        JsonNode found = onlyDifference(10);

        assertPlace(found, "wolf", "value", "not-restored", "wolf/planted");
        assertThat(found.get("variant").asString()).isEqualTo("a rollback in every frame");
        assertThat(found.get("transients").valueStream())
                .map(JsonNode::asString)
                .containsExactly("wolf/planted: hidden");
    }

    @Test
    void aStaticFieldThatOnlyThisProcessHasSetIsFoundByTheLoad() throws IOException {
        write(actor("wolf", "table", ""));

        JsonNode found = onlyDifference(20);

        assertPlace(found, "wolf", "value", "not-saved", "wolf/planted");
        assertThat(found.get("frame").asInt()).isEqualTo(11);
    }

    @Test
    void aFunctionThatThrowsOnlyAfterALoadIsNamedWithItsFrame() throws IOException {
        write(actor("wolf", "divide", ""));

        JsonNode found = onlyDifference(20);

        assertPlace(found, "", "outcome", "not-saved", "wolf/planted");
        assertThat(found.get("frame").asInt()).isEqualTo(11);
        assertThat(found.get("actual").asString()).contains("ArithmeticException");
    }

    @Test
    void aRecordingSuppliesTheInputThatLeadsToTheFault() throws IOException {
        write(actor("hero", "key", ""));
        String recording = record("--random-input", "1", "--frames", "600");

        assertThat(verify(20).success()).startsWith("No difference");
        assertPlace(onlyDifference(600, "--replay", recording), "hero", "value", "not-repeatable", "hero/planted");
    }

    @Test
    void runsThatAgreeAreAlsoComparedWithTheRecording() throws IOException {
        write(actor("sheep", "count", ""));
        String recording = record("--frames", "10");

        assertThat(verify(10, "--replay", recording).success()).contains("and the recording.");

        jar = Path.of(build("step=1", "step=2"));
        assertThat(verify(10, "--replay", recording).out()).contains("differ from the recording in frame 5", "planted");
        assertThat(onlyDifference(10, "--replay", recording).get("cause").asString())
                .isEqualTo("recording");
    }

    @Test
    void aFailingFrameIsReportedAsThatAndNotAsADifference() throws IOException {
        write(actor("wolf", "throw", ""), actor("fox", "throw", ""));

        Outcome outcome = verify(10, "--format", "json");
        JsonNode report = new JsonMapper().readTree(outcome.out());

        assertThat(outcome.code()).isEqualTo(1);
        assertThat(outcome.err()).contains("planted");
        assertThat(report.get("differences")).isEmpty();
        assertThat(report.get("failure").get("frame").asInt()).isEqualTo(5);
        assertThat(report.get("failure").get("function").asString()).endsWith("/planted");
    }

    @Test
    void junitXmlHasACaseForEachVariantAndKeepsNamesAsText() throws Exception {
        write(actor("<wolf>", "clock", ""));
        Path xml = folder.resolve("verify.xml");

        assertThat(verify(10, "--junit", xml.toString()).code()).isEqualTo(1);

        Element suite = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(xml.toFile())
                .getDocumentElement();
        assertThat(List.of("name", "tests", "failures", "skipped"))
                .map(suite::getAttribute)
                .containsExactly("detent verify a & b.json", "10", "1", "8");
        assertThat(suite.getElementsByTagName("failure").item(0).getTextContent())
                .contains("\"<wolf>/planted\"");
    }

    @Test
    void badFlagsAreRefused() throws IOException {
        write(actor("sheep", "count", ""));

        assertThat(List.of(
                        verify(1, "--format", "xml"),
                        verify(1, "--against", folder.resolve("missing.jar").toString()),
                        verify(1, "--junit", scene.toString()),
                        Outcome.verifyHere(List.of(scene.toString(), "--against", jar.toString()))))
                .allSatisfy(
                        outcome -> assertThat(outcome.code()).as(outcome.err()).isEqualTo(2));
    }

    @ParameterizedTest
    @CsvSource({"course, ode", "course, physx", "course, jolt", "joints, ode", "tumble, physx"})
    void theExamplesHaveNoDifference(String example, String backend) {
        String file = Outcome.ROOT.resolve("examples/" + example + ".json").toString();

        Outcome outcome =
                Outcome.verifyHere(List.of(file, "--physics", backend, "--random-input", "1", "--frames", "40"));

        assertThat(outcome.out()).startsWith("No difference");
        assertThat(outcome.out().replaceAll("\\s+", " "))
                .containsPattern(
                        backend.equals("physx")
                                ? "Not checked: a rollback in every frame, a load in a fresh process.*ode"
                                : "a load in a fresh process\\. $");
        assertThat(outcome.err()).doesNotContain("digest");
    }

    private static void assertPlace(JsonNode found, String actor, String field, String cause, String... functions) {
        assertThat(List.of("actor", "field", "cause"))
                .as("%s", found)
                .map(key -> found.get(key).asString())
                .containsExactly(actor, field, cause);
        assertThat(functionsOf(found)).containsExactlyInAnyOrder(functions);
    }

    private static List<String> functionsOf(JsonNode found) {
        return found.get("functions").valueStream().map(JsonNode::asString).toList();
    }

    private JsonNode onlyDifference(int frames, String... flags) {
        List<String> words = new ArrayList<>(List.of(flags));
        words.addAll(List.of("--format", "json"));
        Outcome outcome = verify(frames, words.toArray(String[]::new));
        assertThat(outcome.code()).as(outcome.out() + outcome.err()).isEqualTo(1);
        JsonNode report = new JsonMapper().readTree(outcome.out());
        assertThat(report.get("differences")).as(outcome.err()).hasSize(1);
        return report.get("differences").get(0);
    }

    private Outcome verify(int frames, String... flags) {
        List<String> words = new ArrayList<>(
                List.of(scene.toString(), "--plugins", jar.toString(), "--frames", Integer.toString(frames)));
        words.addAll(List.of(flags));
        return Outcome.verifyHere(words);
    }

    private String record(String... flags) {
        String file = folder.resolve("run.replay").toString();
        List<String> words = new ArrayList<>(List.of(scene.toString(), "--plugins", jar.toString(), "--record", file));
        words.addAll(List.of(flags));
        Outcome.runHere(words.toArray(String[]::new)).success();
        return file;
    }

    private String build(String constant, String replacement) throws IOException {
        return PluginJar.plugin("planted")
                .replacing(constant, replacement)
                .writeTo(folder.resolve("second build/planted.jar"))
                .toString();
    }

    private void write(String... actors) throws IOException {
        Files.writeString(scene, "{\"format\": 1, \"actors\": [" + String.join(",", actors) + "]}");
    }

    private static String many(int count, IntFunction<String> actor) {
        return IntStream.range(0, count).mapToObj(actor).collect(Collectors.joining(","));
    }

    private static String actor(String name, String does, String to) {
        String form = "{'name': '%s', 'components': [{'type': 'planted', 'does': '%s', 'to': '%s'}]}";
        return form.replace('\'', '"').formatted(name, does, to);
    }
}
