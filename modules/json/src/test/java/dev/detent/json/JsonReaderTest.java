package dev.detent.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonReaderTest {
    private static final Location FILE = Location.of(Path.of("f"));

    @TempDir
    Path folder;

    private static Data parse(String text) {
        return JsonReader.parse(text, FILE);
    }

    @Test
    void faultsNameTheirPlace() {
        assertThatThrownBy(() -> parse("{\"a\": 1,\n \"a\": 2}")).hasMessageStartingWith("f:2:2: repeated key");
        assertThatThrownBy(() -> parse("[1 2]")).hasMessageStartingWith("f:1:4: bad JSON: unexpected character '2'");
        assertThatThrownBy(() -> parse("{\n\"a\": [1")).hasMessageContaining("line 2 is never closed");
        assertThatThrownBy(() -> parse("[".repeat(100_000))).hasMessageStartingWith("f:1:201: brackets are nested");
    }

    @Test
    void whatIsWrittenReadsBackTheSame() {
        Data value = parse("{\"a\\\"\\n\": [0.1, 1e300, 9007199254740993, null, true, {}]}");
        assertThat(parse(JsonWriter.block(value, 2))).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource({"models\\new.glb, models/new.glb", "assets\\textures\\red, assets/textures/red"})
    void aBackslashThatMakesAValidEscapeIsNamedWhenThePathIsRead(String written, String meant) {
        assertThatThrownBy(() -> JsonReader.parse('"' + written + '"', FILE).asPath())
                .hasMessageStartingWith("f:1:1: a backslash starts an escape")
                .hasMessageEndingWith("write \"" + meant + "\"");
    }

    @Test
    void aPathFindsItsFileWhateverTheCaseAndTheFormOfItsAccents() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("Mode\u0300les")).resolve("e\u0301.GLB"), "found");

        Data path = JsonReader.parse("\"modèles/é.glb\"", Location.of(folder.resolve("f")));

        assertThat(path.asPath()).hasContent("found");
    }

    @Test
    void placesStayRightFarIntoAFile() {
        String text = IntStream.range(0, 3000)
                .mapToObj(line -> "\"k" + line + "\": [" + line + ".5, \"é\"],\r\n")
                .collect(Collectors.joining("", "{\n", "}"));
        Data root = JsonReader.parse(text, FILE);

        for (int line = 0; line < 3000; line++) {
            Data member = root.get("k" + line);
            assertThat(member.keyLocation()).hasToString("f:" + (line + 2) + ":1");
            assertThat(member.location()).hasToString("f:" + (line + 2) + ":" + (("k" + line).length() + 5));
        }
    }

    @Test
    void hugeStringsKeysAndNumbersAreRefused() {
        String huge = "1".repeat(1_000_001);

        for (String text :
                List.of("[\"" + huge + "\"]", "{\"" + huge + "\": 0}", "[" + huge + "]", "[0." + huge + "]")) {
            assertThatThrownBy(() -> JsonReader.parse(text, FILE))
                    .hasMessageStartingWith("f:1:")
                    .hasMessageContaining("longer than the limit");
        }
    }

    @Test
    void anObjectCountLimitCountsTheObjectsListedUnderItsKeys() throws IOException {
        Path file = Files.writeString(folder.resolve("f"), "{\"a\": [{\"b\": [{}], \"a\": [{}, 1]},\n{}]}");

        assertThat(JsonReader.read(file, new ObjectCountLimit(Set.of("a"), 3, "things"))
                        .keys())
                .containsExactly("a");
        assertThatThrownBy(() -> JsonReader.read(file, new ObjectCountLimit(Set.of("a"), 2, "things")))
                .hasMessageEndingWith("f:2:1: the file lists more than the limit of 2 things");
    }

    @Test
    void anUnclosedBracketHasItsLineAlsoInATextThatIsNoFile() {
        assertThatThrownBy(() -> JsonReader.parse("[1", Location.named("--set")))
                .hasMessage("--set: the text ends too early; the bracket on line 1 is never closed");
        assertThatThrownBy(() -> JsonReader.parse("{\"a\": 1,", Location.named("--set")))
                .hasMessage("--set: the text ends too early; the bracket on line 1 is never closed");
    }
}
