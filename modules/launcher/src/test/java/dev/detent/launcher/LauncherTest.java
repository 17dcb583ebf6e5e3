package dev.detent.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LauncherTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            s.json --frame 1              | did you mean "--frames"
            s.json --frames -1            | --frames must be a whole number of at least 0
            s.json --hz                   | --hz needs a value
            s.json --size 0x1             | --size must be like 1280x720
            s.json --set gravity          | --set must be ID.KEY=VALUE
            s.json --state no/such/s.json | there is no folder
            s.json --state a --screenshot a | or another output
            s.json --state a --trace a    | or another output
            s.json --state a --record a   | or another output
            s.json --fps 0                | --fps must be a whole number from 1
            s.json --replay no.rec        | no.rec: there is no such recording
            s.json --screenshot a --renderer none | --screenshot needs a renderer
            s.json --screenshot a --set render.backend="none" | --screenshot needs a renderer
            s.json --time-functions       | --time-functions needs --trace
            s.json                        | s.json: there is no such file
            s.json --screenshot x.JPG     | pictures are PNG
            --verbose=1                   | takes no value
            """)
    void badUsageExitsWithTwoAndOneLine(String words, String message) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PrintStream text = new PrintStream(bytes, true, StandardCharsets.UTF_8);

        assertThat(Launcher.run(List.of(words.split(" ")), text, text)).isEqualTo(2);
        assertThat(bytes.toString(StandardCharsets.UTF_8)).contains(message).hasLineCount(1);
    }
}
