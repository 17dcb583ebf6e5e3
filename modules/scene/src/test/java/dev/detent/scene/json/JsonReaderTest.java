package dev.detent.scene.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonReaderTest {
    private static Data parse(String text) {
        return JsonReader.parse(text, Location.of(Path.of("f")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void columnsCountCharactersInEveryEncoding(String charset, @TempDir Path folder) throws IOException {
        String text = "\uFEFF// note\r\n{\"é😀\": 1, \"b\": [2,],}";
        Data member = JsonReader.read(Files.writeString(folder.resolve("f"), text, Charset.forName(charset)))
                .get("b");

        assertThat(member).isEqualTo(Data.numbers(2));
        assertThat(member.keyLocation().toString()).endsWith("f:2:11");
        assertThat(member.location().toString()).endsWith("f:2:16");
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
}
