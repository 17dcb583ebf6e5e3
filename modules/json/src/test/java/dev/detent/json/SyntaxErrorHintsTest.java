package dev.detent.json;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SyntaxErrorHintsTest {
    private static final Location FILE = Location.of(Path.of("f"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            "a": "models\\sign.glb"    | 6  | a backslash starts an escape
            "a": "C:\\users\\me"       | 6  | this string has a wrong one
            "a": "models\\"            | 6  | a backslash before a quote
            "a": "models\\", "b": 1    | 18 | a backslash before a quote
            “a”: 1                     | 1  | typographic quote
            "a": „b“                   | 6  | typographic quote
            "a": "b”                   | 6  | ends in a typographic quote
            "a": "b”, "c": 1           | 12 | ends in a typographic quote
            'a': 1                     | 1  | a single or typographic quote
            a: 1                       | 1  | was expecting double-quote
            "a": #ff0000               | 6  | unexpected character '#'
            "a": "b                    | 6  | not closed on its line
            "a": "b\tc"                | 6  | a tab
            "a": 1,5                   | 6  | a decimal point, not a comma
            "a": ١٢                    | 6  | ARABIC-INDIC DIGIT ONE
            "a": −1                    | 6  | MINUS SIGN
            "a": .5                    | 6  | not a JSON number
            "a": [007]                 | 7  | not a JSON number
            "a": 1.5f                  | 6  | not a JSON number
            "a": NaN                   | 6  | non-standard token 'NaN'
            "a": 1e999                 | 6  | beyond the largest
            "a": True                  | 6  | unrecognized token 'True'
            "a":\u00A01                | 5  | NO-BREAK SPACE
            "a": 1 # note              | 8  | unexpected character '#'
            "a": [1}                   | 8  | does not match the one on line 2
            ```json                    | 1  | unexpected character '`'
            <<<<<<< HEAD               | 1  | unexpected character '<'
            "a": [1,,2]                | 9  | unexpected character ','
            "a": 1 "b": “c”            | 8  | was expecting comma
            """)
    void aMistakeIsNamedAtItsPlace(String line, int column, String cause) {
        assertThatThrownBy(() -> JsonReader.parse("{ // it's “fine” here\n" + line + "\n}", FILE))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("f:2:" + column + ": ")
                .hasMessageContaining(cause)
                .hasMessageNotContainingAny("Feature", "code ", "Source");
    }
}
