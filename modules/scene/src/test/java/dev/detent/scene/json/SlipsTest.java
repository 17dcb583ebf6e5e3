package dev.detent.scene.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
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

class SlipsTest {
    private static final Location FILE = Location.of(Path.of("f"));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            "a": "models\\sign.glb"    | 6  | a backslash starts an escape
            "a": "C:\\users\\me"       | 6  | this string has a wrong one
            "a": "models\\"            | 6  | a backslash before a quote
            "a": "models\\", "b": 1    | 18 | a backslash before a quote
            “a”: 1                     | 1  | typographic quotes
            "a": „b“                   | 6  | typographic quotes
            "a": "b”                   | 6  | ends in a typographic quote
            "a": "b”, "c": 1           | 12 | ends in a typographic quote
            'a': 1                     | 1  | needs double quotes
            a: 1                       | 1  | "a" needs double quotes
            "a": #ff0000               | 6  | "#ff0000" needs double quotes
            "a": "b                    | 6  | not closed on its line
            "a": "b\tc"                | 6  | a tab
            "a": 1,5                   | 6  | a decimal point, not a comma
            "a": ١٢                    | 6  | use the digits 0 to 9
            "a": −1                    | 6  | typographic dash
            "a": .5                    | 6  | ".5" is no JSON number
            "a": [007]                 | 7  | "007" is no JSON number
            "a": 1.5f                  | 6  | "1.5f" is no JSON number
            "a": NaN                   | 6  | must be finite
            "a": 1e999                 | 6  | beyond the largest
            "a": True                  | 6  | true, false or null
            "a":\u00A01                | 5  | an invisible character at the start of "\\u00a01"
            "a": 1 # note              | 8  | a comment starts with //
            "a": [1}                   | 8  | does not match the one on line 2
            ```json                    | 1  | a Markdown code block
            <<<<<<< HEAD               | 1  | merge conflict
            "a": 1 "b": “c”            | 8  | was expecting comma
            """)
    void aSlipIsNamedAtItsPlace(String line, int column, String cause) {
        assertThatThrownBy(() -> JsonReader.parse("{ // it's “fine” here\n" + line + "\n}", FILE))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("f:2:" + column + ": ")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"ISO-8859-1, f:2:5: this is not valid UTF-8 text", "UTF-32LE, UTF-32", "UTF-32BE, UTF-32"})
    void anotherEncodingIsNamed(String charset, String message) throws IOException {
        String text = (charset.startsWith("UTF") ? "\uFEFF" : "") + "[\n\"café\"]";
        Path file = Files.write(folder.resolve("f"), text.getBytes(charset));

        assertThatThrownBy(() -> JsonReader.read(file)).hasMessageContainingAll(message, "save the file as UTF-8");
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
    void aQuotaCountsTheObjectsListedUnderItsKeys() throws IOException {
        Path file = Files.writeString(folder.resolve("f"), "{\"a\": [{\"b\": [{}], \"a\": [{}, 1]},\n{}]}");

        assertThat(JsonReader.read(file, new Quota(Set.of("a"), 3, "things")).keys())
                .containsExactly("a");
        assertThatThrownBy(() -> JsonReader.read(file, new Quota(Set.of("a"), 2, "things")))
                .hasMessageEndingWith("f:2:1: the file lists more than the limit of 2 things");
    }
}
