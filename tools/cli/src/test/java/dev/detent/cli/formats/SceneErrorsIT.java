package dev.detent.cli.formats;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.plugin.InputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Errors in scenes that only the stock plugins can detect. */
class SceneErrorsIT {
    private static final String BALL = "{'type': 'body', 'sphere': 1}";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'templates': {'t': {'components': [BALL, BALL]}}                  | "<t>": the actor has a body already
            'templates': {'t': {'components': [{'type': 'character'}, BALL]}} | a character is a body itself
            'templates': {'t': {ONE, 'children': [{'name': 'c', ONE}]}} | ancestor "<t>"
            'templates': {'t': {'parent': 'a', ONE}}, 'actors': [{'name': 'a', ONE}] | ancestor "a"
            'levels': {'l': {'loaded': false, 'actors': [{'name': 'a', 'components': [BALL, BALL]}]}} | a body already
            'actors': [{'name': 'a', 'components': [{'type': 'door'}]}]       | add that with --plugins
            'plugins': {'doors': {}}                                          | add it with --plugins
            'actors': [{'name': 'a', 'components': [{'type': 'body', 'pyramid': 1}]}]  | the choices are
            """)
    void aFaultIsFoundWhileTheSceneLoads(String members, String cause) {
        String written = members.replace("ONE", "'components': [BALL]").replace("BALL", BALL);

        assertThatThrownBy(() -> StoredSampleFiles.load("'physics': {'backend': 'ode'}, " + written))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("s.json:1:")
                .hasMessageContaining(cause);
    }
}
