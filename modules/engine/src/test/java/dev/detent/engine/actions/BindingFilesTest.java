package dev.detent.engine.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.detent.engine.Engine;
import dev.detent.engine.user.UserFolder;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Plugin;
import dev.detent.world.Binding;
import dev.detent.world.Bindings;
import dev.detent.world.Key;
import dev.detent.world.display.Screen;
import dev.detent.world.display.ScreenFeed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The game's bindings file, and the user's. */
class BindingFilesTest extends ActionGame {
    private static final List<Binding> CHOSEN = List.of(
            Binding.of("-key.J"),
            Binding.of("mouse.WHEEL-").withScale(0.1f),
            Binding.of("gamepad.LEFT_X").withScale(-3).withDeadZone(0.95f));

    @Test
    void aChangeIsSavedAndLoadedAgain() {
        start(withUser());
        frame();
        assertThat(userFile().getParent()).doesNotExist();
        bindings.set(1, "walk", CHOSEN);
        bindings.rebind(0, "confirm", 0);
        tap(Key.J);
        frame();

        start(withUser());

        assertThat(bindings.of(1, "walk")).isEqualTo(CHOSEN);
        assertThat(bindings.of(0, "confirm")).containsExactly(Binding.of("key.J"));
        assertThat(userFile()).content().doesNotContain("jump");
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{'format': 1, 'players': {'0': {'controls': {'confirm': ['key.J'",
                "{'format': 2}",
                "[]",
                "{'format': 1, 'actions': {}}",
                "{'format': 1, 'players': []}",
                "{'format': 1, 'players': {'0': {'controls': {'confirm': 'key.J'}}}}",
                "{'format': 1, 'players': {'0': {'controls': {'confirm': ['key.J'], 'jump': ['key.SPAEC']}}}}"
            })
    void aDamagedFileGivesTheDefaultsAndAMessageAndIsNeverOverwritten(String damaged) throws IOException {
        String text = write(userFile(), damaged);
        start(withUser());
        assertThat(bindings.of(0, "confirm")).containsExactly(Binding.of("key.ENTER"));

        bindings.set(0, "walk", CHOSEN);

        assertThat(bindings.of(0, "walk")).isEqualTo(CHOSEN);
        assertThat(warnings).singleElement().asString().contains(userFile() + ":", "The game's own controls are used");
        assertThat(userFile()).hasContent(text);
    }

    @Test
    void aFileThatIsDamagedDuringTheGameIsNotOverwrittenEither() throws IOException {
        start(withUser());
        String text = write(userFile(), "{'format': 1, 'players': {'me': {}}}");

        bindings.reset(0);

        assertThat(warnings).singleElement().asString().contains(userFile() + ":1:27", "left as it is");
        assertThat(userFile()).hasContent(text);
    }

    @Test
    void savingKeepsWhatAnEditorOrAnotherRunHasWrittenSinceTheStart() throws IOException {
        start(withUser());
        bindings.set(0, "menu", CHOSEN);
        write(userFile(), """
                {'$schema': 'b.json', 'format': 1, 'players': {
                  '0': {'gamepad': 3, 'controls': {'confirm': ['key.J']}}, '1': {'controls': {'jump': ['key.L']}},
                  '2': {'controls': {'jump': ['key.M']}}}}""");

        bindings.set(0, "walk", CHOSEN);
        bindings.reset(2);

        assertThat(userFile()).content().contains("b.json", "\"gamepad\": 3").doesNotContain("key.M", "menu");
        start(withUser());
        assertThat(bindings.of(0, "confirm")).containsExactly(Binding.of("key.J"));
        assertThat(bindings.of(1, "jump")).containsExactly(Binding.of("key.L"));
        assertThat(bindings.of(0, "walk")).isEqualTo(CHOSEN);
    }

    @Test
    void controlsForTheActionOfAPluginThatWasLeftOutAreOnlyAWarning() {
        Plugin broken = context -> {
            throw new IllegalStateException("it would have declared fly");
        };

        start(builder("'bindings': {'players': {'1': {'controls': {'fly': ['key.F']}}}}")
                .plugin("wings", broken)
                .skipBrokenPlugins((id, failure) -> {}));

        assertThat(warnings).singleElement().asString().contains("game.json:1:", "\"fly\"", "not used");
    }

    @Test
    void aFolderThatCannotBeWrittenGivesAMessage() throws IOException {
        Files.createFile(userFile().getParent());
        start(withUser());

        bindings.set(0, "walk", CHOSEN);

        assertThat(bindings.of(0, "walk")).isEqualTo(CHOSEN);
        assertThat(warnings).singleElement().asString().contains("cannot be saved");
    }

    @Test
    void anActionThatThisVersionLacksIsReportedAndKept() throws IOException {
        write(userFile(), "{'format': 1, 'players': {'0': {'gamepad': 'none', 'controls': {'fly': ['key.F']}}}}");
        start(withUser());

        bindings.set(0, "walk", CHOSEN);

        assertThat(warnings).singleElement().asString().contains("\"fly\"", "not used");
        assertThat(userFile()).content().contains("\"fly\"", "\"none\"", "\"walk\"");
    }

    @Test
    void onlyARunWithAWindowAndRealInputUsesTheUsersSettings() throws IOException {
        Path settings = UserFolder.of(Optional.of("bindings-test"), Optional.empty());
        assumeTrue(settings.startsWith(Path.of("target").toAbsolutePath()), "XDG_CONFIG_HOME is not the build's");
        write(settings.resolve("bindings.json"), "{'format': 1, 'players': {'0': {'controls': {'jump': []}}}}");
        String scene = "'gameId': 'bindings-test', 'bindings': " + BINDINGS;
        Plugin window = context -> context.service(ScreenFeed.class).setScreen(new Screen(8, 8, true, true, 8, 8, 1));

        for (Engine.Builder without : List.of(
                builder(scene),
                builder(scene).plugin("window", window).randomInput(1),
                builder(scene).userFolder(settings).randomInput(1))) {
            start(without);
            assertThat(bindings.of(0, "jump")).hasSize(3);
            bindings.reset(0);
        }
        start(builder(scene).plugin("window", window));
        assertThat(bindings.of(0, "jump")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"games/arena.json, arena", "games/lantern/scene.json, lantern"})
    void aGameWithNoIdIsKnownByItsScene(Path scene, String name) {
        assertThat(UserFolder.of(Optional.empty(), Optional.of(scene))).endsWithRaw(Path.of("detent", name));
    }

    @Test
    void aLinkedRuntimesNameCountsUnlessTheSceneHasAnId() {
        Optional<Path> scene = Optional.of(Path.of("content/scene.json"));
        System.setProperty("detent.runtime.name", "arena");
        try {
            assertThat(UserFolder.of(Optional.empty(), scene)).hasFileName("arena");
            assertThat(UserFolder.of(Optional.of("pit"), scene)).hasFileName("pit");
        } finally {
            System.clearProperty("detent.runtime.name");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'actions': {'a': {'controls': ['key.SPAEC']}}           | 1:46 | did you mean "key.SPACE"
            'actions': {'a': {'control': []}}                       | 1:33 | did you mean "controls"
            'actions': {'a': {'kind': 'point', 'controls': ['key.A']}} | 1:27 | has no controls
            'actions': {'a:b': {}}                                  | 1:27 | letters, digits
            'actions': {'jump': {}}, 'players': {'0': {'controls': {'jmup': []}}} | 1:71 | did you mean "jump"
            """)
    void aMistakeInTheGamesFileIsALocatedError(String members, String place, String cause) throws IOException {
        write(folder.resolve("keys.json"), "{'format': 1, " + members + "}");

        assertThatThrownBy(builder("'bindings': 'keys.json'")::build)
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("keys.json:" + place, cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"'bindings': 'missing.json'", "'bindings': []", "'gameId': '../up'"})
    void aWrongSceneKeyIsALocatedError(String member) {
        assertThatThrownBy(builder(member)::build)
                .isInstanceOf(InputException.class)
                .hasMessageContaining("game.json:1:2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            bindings | 'bindings': {'jump': 'SPACE'}
            bindings | 'bindings': 'keys.ini'
            bindings | 'seed': 1
            gameId   | 'gameId': 42
            gameId   | 'gameId': 'arena'
            rate     | 'rate': 0.5
            rate     | 'rate': 5
            """)
    void aPluginThatClaimsAKeyOfTheFormatIsToldToRenameItWhateverTheValue(String key, String member) {
        assertThatThrownBy(builder(member).plugin("old", context -> context.claimSceneKey(key))::build)
                .hasMessageContainingAll("\"old\"", '"' + key + '"', "scene format", "Rename the key");
    }

    @Test
    void aMistakeInTheGamesBindingsIsReportedAndNotThePluginThatThenMissesAnAction() {
        Engine.Builder game = builder("'bindings': {'actions': {'a': {'controls': ['key.SPAEC']}}}")
                .plugin("game", context -> context.service(Bindings.class).of(0, "a"));

        assertThatThrownBy(game::build).hasMessageContaining("key.SPAEC");
    }

    private Engine.Builder withUser() {
        return builder().userFolder(userFile().getParent());
    }

    private Path userFile() {
        return folder.resolve("a user/bindings.json");
    }

    private static String write(Path file, String json) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.readString(Files.writeString(file, json.replace('\'', '"')));
    }
}
