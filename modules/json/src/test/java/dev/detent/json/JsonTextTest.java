package dev.detent.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.plugin.Data;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A file reads the same, with the same lines and columns, however it was saved. */
class JsonTextTest {
    @TempDir
    Path folder;

    static Stream<Arguments> waysToSave() {
        return Stream.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE")
                .flatMap(charset -> Stream.of("", "\uFEFF")
                        .flatMap(bom -> Stream.of("\n", "\r\n", "\r").map(end -> Arguments.of(charset, bom, end))));
    }

    @ParameterizedTest
    @MethodSource("waysToSave")
    void columnsOfValuesCountCharacters(String charset, String bom, String lineEnd) throws IOException {
        Data root = JsonReader.read(save(charset, bom + "// note" + lineEnd + "{\"é😀\": 1, \"b\": [2,],}"));

        assertThat(root.keys()).containsExactly("é😀", "b");
        assertThat(root.get("b")).isEqualTo(Data.numbers(2));
        assertThat(root.get("b").keyLocation().toString()).endsWith("f:2:11");
        assertThat(root.get("b").location().toString()).endsWith("f:2:16");
    }

    @ParameterizedTest
    @MethodSource("waysToSave")
    void columnsOfErrorsCountCharacters(String charset, String bom, String lineEnd) throws IOException {
        Path first = save(charset, bom + "[\"é😀\" 2]");
        assertThatThrownBy(() -> JsonReader.read(first)).hasMessageContaining("f:1:7: bad JSON");

        Path third = save(charset, bom + "[" + lineEnd + "\"😀\"," + lineEnd + "\"é😀\", oops]");
        assertThatThrownBy(() -> JsonReader.read(third)).hasMessageContaining("f:3:7: bad JSON");
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, e9", // Latin-1
        "UTF-8, c0af", // an overlong "/"
        "UTF-8, eda080", // half of a surrogate pair
        "UTF-16LE, 00dc",
        "UTF-16BE, d83d"
    })
    void bytesThatAreNotValidTextAreRefusedAtTheirPlace(String charset, String badBytes) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write("\uFEFF[\r\n\"é😀".getBytes(charset));
        bytes.write(HexFormat.of().parseHex(badBytes));
        bytes.write("\"]".getBytes(charset));
        Path file = Files.write(folder.resolve("f"), bytes.toByteArray());

        assertThatThrownBy(() -> JsonReader.read(file))
                .hasMessageContainingAll("f:2:4: this is not valid " + charset + " text", "save the file as UTF-8");
    }

    @Test
    void aReplacementCharacterThatTheFileReallyHoldsIsKept() throws IOException {
        assertThat(JsonReader.read(save("UTF-8", "\"\uFFFD\"")).asString()).isEqualTo("\uFFFD");
    }

    @ParameterizedTest
    @CsvSource({
        "'', the text is empty",
        "efbbbf, the text is empty",
        "0000fffe, this is not text",
        "89504e47, not valid"
    })
    void aFileWithNoTextIsRefused(String hex, String cause) throws IOException {
        Path file = Files.write(folder.resolve("f"), HexFormat.of().parseHex(hex));

        assertThatThrownBy(() -> JsonReader.read(file)).hasMessageContainingAll("f:1:1: ", cause);
    }

    private Path save(String charset, String text) throws IOException {
        return Files.write(folder.resolve("f"), text.getBytes(Charset.forName(charset)));
    }
}
