package dev.detent.json.strict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class StrictJsonReaderTest {
    @Test
    void itKeepsItsAccentsAndTheLastOfRepeatedKeysAndIgnoresWhatFollows() {
        Data object = read("{\"a\": 1, \"a\": \"e\u0301\"} binary", 3, 1);

        assertThat(object.get("a").asString()).isEqualTo("e\u0301");
        assertThat(object.get("a").location()).hasToString("f:1:15");
    }

    @Test
    void itHasNoCommentsAndTheCallersLimits() {
        assertThatThrownBy(() -> read("{ // note\n}", 9, 9)).hasMessage("f:1:4: its JSON is cut short or malformed");
        assertThatThrownBy(() -> read("[]", 9, 9)).hasMessage("f: not a glTF file: it holds no JSON object");
        assertThatThrownBy(() -> read("{\"a\": [1, 2]}", 3, 9))
                .hasMessage("f:1:11: its JSON is past the limit of 3 values, nested 9 deep");
        assertThatThrownBy(() -> read("{\"a\": [1]}", 9, 1)).hasMessageStartingWith("f:1:8: its JSON is past");
    }

    private static Data read(String text, int maxValues, int maxDepth) {
        InputStream bytes = new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
        return new StrictJsonReader("glTF", maxValues, maxDepth).read(bytes, Location.of(Path.of("f")));
    }
}
