package dev.detent.engine.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.plugin.Default;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.Range;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentTypes;
import dev.detent.world.LevelName;
import dev.detent.world.Rotations;
import dev.detent.world.TemplateName;
import dev.detent.world.World;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Quaternionfc;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Component types and plugin settings whose keys come from records. */
class DeclaredTypeTest {
    private static final Path SCENE = Path.of("levels", "s.json");

    enum Mood {
        CALM,
        VERY_ANGRY
    }

    record Drop(
            @TemplateName String item,
            @Default("1") @Range(min = 1) int count) {}

    record Everything(
            @Default("true") boolean flag,
            @Default("3") @Range(min = 0, max = 9) int count,
            @Default("4") long big,
            @Default("0.1") @Range(above = 0, max = 0.1) float share,
            @Default("0.25") @Range(max = 1) double exact,
            @Default("a \"b\"") String text,
            @Default("calm") Mood mood,
            @Default("1.1") @Range(max = 1.1) Duration lasts,
            @Default("a.txt") Path file,
            @Default("[\"b.txt\"]") List<Path> files,
            @Default("[1, 2]") Vector2fc flat,
            @Default("[1, 2, 3]") @Range(min = 0) Vector3fc size,
            @Default("[0, 90, 0]") Quaternionfc turn,
            @Default("{\"a\": [null]}") Data any,
            Optional<Drop> drop,
            @LevelName Optional<String> level,
            @Default("{}") @Range(min = 0) Map<String, List<Integer>> table) {}

    record Span(float from, float to) {
        Span {
            if (from > to) {
                throw new IllegalArgumentException("\"from\" must not be above \"to\"");
            }
        }
    }

    record Aim(Vector3fc at, List<String> tags) {}

    record Holder(Record settings) implements Component {}

    private final List<String> warnings = new ArrayList<>();
    private final Engine.Builder builder = Engine.builder().workers(0).onWarning(warnings::add);

    private static Plugin adding(String name, Class<? extends Record> settings) {
        return context -> context.service(ComponentTypes.class)
                .add(name, Holder.class, settings, (unused, values) -> new Holder(values));
    }

    /** Starts a scene whose entry is on line 2, with the given keys from the start of line 3. */
    private Engine start(Class<? extends Record> settings, String keys) {
        String text = "{ 'format': 1, 'templates': { 'coin': {} }, 'actors': [ { 'name': 'a', 'components': [\n"
                + "{ 'type': 'thing',\n" + keys + " } ] } ] }";
        return builder.plugin("p", adding("thing", settings))
                .sceneText(text.replace('\'', '"'), SCENE)
                .build();
    }

    private static Record settingsOf(Actor actor) {
        return actor.findComponent(Holder.class).orElseThrow().settings();
    }

    private static Actor spawn(Engine engine, Record settings) {
        Actor actor = engine.world().spawn(ActorSpec.of("made"));
        actor.addComponent(engine.service(ComponentTypes.class).spec(settings));
        return actor;
    }

    @Test
    void aKeyThatIsLeftOutTakesItsDefaultAndPathsAreRelativeToTheScene() {
        try (Engine engine = start(Everything.class, "")) {
            assertThat(settingsOf(engine.world().actor("a")))
                    .isEqualTo(new Everything(
                            true,
                            3,
                            4,
                            0.1f,
                            0.25,
                            "a \"b\"",
                            Mood.CALM,
                            Duration.ofMillis(1100),
                            SCENE.resolveSibling("a.txt"),
                            List.of(SCENE.resolveSibling("b.txt")),
                            new Vector2f(1, 2),
                            new Vector3f(1, 2, 3),
                            Rotations.read(Data.numbers(0, 90, 0)),
                            Data.object()
                                    .put("a", Data.list(List.of(Data.ofNull())))
                                    .build(),
                            Optional.empty(),
                            Optional.empty(),
                            Map.of()));
        }
    }

    @Test
    void everyKindOfKeyIsReadFromASceneAndIsCopiedExactlyFromCode() {
        Everything expected = new Everything(
                false,
                9,
                Long.MAX_VALUE,
                0.1f,
                0.1,
                "caf\u00e9",
                Mood.VERY_ANGRY,
                Duration.ofMillis(1100),
                SCENE.resolveSibling("x/y.txt"),
                List.of(),
                new Vector2f(-1, 0.1f),
                new Vector3f(0, 0.3f, 5),
                Rotations.read(Data.numbers(10, 20, 30)),
                Data.of(7),
                Optional.of(new Drop("coin", 1)),
                Optional.of("main"),
                Map.of("z", List.of(1, 2), "a", List.of()));
        try (Engine engine = start(Everything.class, """
                'flag': false, 'count': 9, 'big': 9223372036854775807, 'share': 0.1, 'exact': 0.1, 'text': 'caf\u00e9',
                'mood': 'Very_Angry', 'lasts': 1.1, 'file': 'x/y.txt', 'files': [], 'flat': [-1, 0.1],
                'size': [0, 0.3, 5], 'turn': [10, 20, 30], 'any': 7, 'drop': { 'item': 'coin' }, 'level': 'main',
                'table': { 'z': [1, 2], 'a': [] }""")) {
            Everything read = (Everything) settingsOf(engine.world().actor("a"));

            assertThat(read).isEqualTo(expected);
            assertThat(read.table().keySet()).containsExactly("z", "a");
            assertThat(settingsOf(spawn(engine, expected))).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'cuont': 1 | 3:1: unknown key 'cuont' in thing of actor 'a'; did you mean 'count'?
            'count': 10 | 3:10: 'count' must be from 0 to 9, but is 10
            'count': 1.5 | 3:10: 'count' must be a whole number from 0 to 9, but is 1.5
            'count': null | 3:10: 'count' must be a number, but is null
            'big': 1e30 | 3:8: 'big' must be a whole number that fits in 64 bits
            'share': 0 | 3:10: 'share' must be above 0 and at most 0.1, but is 0
            'share': 1e-60 | 3:10: 'share' must be above 0
            'exact': 2 | 3:10: 'exact' must be at most 1, but is 2
            'flag': 'yes' | 3:9: 'flag' must be true or false
            'text': 1 | 3:9: 'text' must be a string
            'mood': 'clam' | 3:9: unknown mood 'clam'; did you mean 'calm'?
            'lasts': -1 | 3:10: 'lasts' must be from 0 to 1.1, but is -1
            'flat': [1] | 3:9: 'flat' must be a list of 2 numbers
            'size': [1, -2, 3] | 3:13: 'size' must be at least 0, but is -2
            'turn': [0, 0, 0, 1] | 3:9: 'turn' must be a list of 3 numbers
            'files': 'a' | 3:10: 'files' must be a list
            'drop': 1 | 3:9: 'drop' must be an object
            'drop': {} | 3:9: 'item' is missing
            'drop': { 'iten': 'coin' } | 3:11: unknown key 'iten' in 'drop'; did you mean 'item'?
            'drop': { 'item': 'con' } | 3:19: unknown template 'con'; did you mean 'coin'?
            'level': 'mian' | 3:10: unknown level 'mian'; did you mean 'main'?
            'table': { 'a': [-1] } | 3:18: 'a' must be at least 0, but is -1
            """)
    void aWrongKeyOrValueIsALocatedError(String keys, String error) {
        assertThatThrownBy(() -> start(Everything.class, keys))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(SCENE + ":" + error.replace('\'', '"'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'from': 1 | 'to' is missing; it must be a number
            'from': 2, 'to': 1 | 'from' must not be above 'to'
            """)
    void aMissingKeyOrTheConstructorsRefusalIsAnErrorAtTheEntry(String keys, String error) {
        assertThatThrownBy(() -> start(Span.class, keys))
                .isInstanceOf(InputException.class)
                .hasMessage(SCENE + ":2:1: " + error.replace('\'', '"'));
    }

    record Mutable(Vector3f at) {}

    record Unknown(int[] values) {}

    record NumberKeys(Map<Integer, String> names) {}

    record Holes(List<Optional<String>> names) {}

    record Tree(List<Tree> children) {}

    record Reserved(String name) {}

    record DefaultOutOfRange(@Default("0") @Range(above = 0) float mass) {}

    record DefaultNoJson(@Default("1.5f") float mass) {}

    record OptionalDefault(@Default("1") Optional<Integer> count) {}

    record EmptyRange(@Range(min = 2, max = 1) int count) {}

    record RangeOfText(@Range(max = 8) String text) {}

    record NumberedTemplate(@TemplateName int item) {}

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Mutable | use org.joml.Vector3fc
            Unknown | cannot hold a int[]; use a type
            NumberKeys | cannot hold a java.util.Map
            Holes | cannot hold a java.util.Optional
            Tree | cannot contain itself; use Data
            Reserved | rename it
            DefaultOutOfRange | @Default("0"): the value must be above 0
            DefaultNoJson | @Default("1.5f")
            OptionalDefault | remove one of the two
            EmptyRange | its @Range allows no value
            RangeOfText | @Range is only for numbers
            NumberedTemplate | only a String can be
            """)
    void aBadRecordIsRefusedWhenItsPluginInstalls(String record, String remedy) throws ClassNotFoundException {
        Class<? extends Record> type =
                Class.forName(getClass().getName() + "$" + record).asSubclass(Record.class);

        assertThatThrownBy(builder.plugin("p", adding("thing", type))::build)
                .hasMessageContainingAll("\"p\"", "failed to install", "The key \"", type.getName(), remedy);
    }

    @Test
    void aSpecCopiesWhatTheCallerMayChange() {
        try (Engine engine = start(Aim.class, "'at': [0, 0, 0], 'tags': []")) {
            Vector3f scratch = new Vector3f(1, 2, 3);
            List<String> tags = new ArrayList<>(List.of("a"));
            Actor actor = spawn(engine, new Aim(scratch, tags));

            scratch.zero();
            tags.clear();

            assertThat(settingsOf(actor)).isEqualTo(new Aim(new Vector3f(1, 2, 3), List.of("a")));
        }
    }

    @Test
    void aSpecRefusesWhatASceneWouldAndARecordOfNoTypeOrOfTwo() {
        builder.plugin("q", adding("one", Span.class)).plugin("r", adding("other", Span.class));
        try (Engine engine = start(Drop.class, "'item': 'coin'")) {
            ComponentTypes types = engine.service(ComponentTypes.class);

            assertThatThrownBy(() -> types.spec(new Drop("coin", 0)))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageEndingWith("\"thing\": \"count\" must be at least 1, but is 0");
            assertThatThrownBy(() -> types.spec(new Drop(null, 1))).hasMessageContaining("\"item\" must be a string");
            assertThatThrownBy(() -> types.spec(new Reserved("a"))).hasMessageStartingWith("No component type");
            assertThatThrownBy(() -> types.spec(new Span(0, 1))).hasMessageStartingWith("More than one");
        }
    }

    @Test
    void aPluginCanUseItsOwnTypeWhileItInstallsButAddsNoneLater() {
        List<ComponentTypes> kept = new ArrayList<>();
        builder.plugin("p", context -> {
            adding("span", Span.class).install(context);
            kept.add(context.service(ComponentTypes.class));
            context.service(World.class)
                    .spawn(ActorSpec.of("early").with(kept.get(0).spec(new Span(1, 2))));
        });
        try (Engine engine = builder.build()) {
            kept.add(engine.service(ComponentTypes.class));

            assertThat(settingsOf(engine.world().actor("early"))).isEqualTo(new Span(1, 2));
            for (ComponentTypes types : kept) {
                assertThatThrownBy(() -> types.add("late", Holder.class, context -> new Holder(null)))
                        .hasMessageContaining("in a plugin's install");
            }
        }
    }

    @Test
    void aFailedInstallLeavesNoTypes() {
        builder.skipBrokenPlugins((id, failure) -> warnings.add(id)).plugin("broken", context -> {
            adding("thing", Span.class).install(context);
            throw new IllegalStateException("planted");
        });
        try (Engine engine = start(Drop.class, "'item': 'coin'")) {
            assertThat(warnings).containsExactly("broken");
            assertThat(settingsOf(engine.world().actor("a"))).isEqualTo(new Drop("coin", 1));
            assertThatThrownBy(() -> spawn(engine, new Span(0, 1))).hasMessageStartingWith("No component type");
        }
    }

    @Test
    void twoPluginsCannotAddOneName() {
        builder.plugin("other", adding("thing", Span.class));

        assertThatThrownBy(() -> start(Drop.class, ""))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("\"other\"", "\"p\"", "both supply a component type \"thing\"");
    }

    @ParameterizedTest
    @CsvSource({"thing, already", "a/b, needs a name", "'', needs a name"})
    void aPluginCannotAddANameTwiceOrOneThatNoComponentCanHave(String name, String error) {
        builder.plugin("p", context -> {
            adding("thing", Span.class).install(context);
            adding(name, Drop.class).install(context);
        });

        assertThatThrownBy(builder::build).hasMessageContaining(error);
    }

    record Tuning(
            @Range(min = 1) int lives,
            @Default("calm") Mood mood,
            @Default("1") @Range(above = 0) Duration grace) {}

    private Tuning tuning(String inScene, String key, String flag) {
        List<Tuning> read = new ArrayList<>();
        builder.plugin("p", context -> read.add(context.settings(Tuning.class)))
                .sceneText(("{ 'format': 1, 'plugins': { 'p':\n{" + inScene + "} } }").replace('\'', '"'), Path.of("s"))
                .settingText("p", key, flag, Location.named("--set"))
                .build()
                .close();
        return read.get(0);
    }

    @Test
    void aDurationThatRoundsToZeroIsNotAboveZero() {
        assertThatThrownBy(() -> tuning("'grace': 1e-12", "lives", "1"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("s:2:11: \"grace\" must be above 0");
    }

    @Test
    void aPluginsSettingsComeFromFlagsThenTheSceneThenTheDefaults() {
        assertThat(tuning("'lives': 2, 'mood': 'calm'", "mood", "very_angry"))
                .isEqualTo(new Tuning(2, Mood.VERY_ANGRY, Duration.ofSeconds(1)));
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'lives': 2 | lives | 0 | --set: 'lives' must be at least 1, but is 0
            'lives': 2 | live | 1 | --set: unknown key 'live' in the settings of plugin 'p'; did you mean 'lives'?
            'lives': 0 | grace | 1 | s:2:11: 'lives' must be at least 1
            `` | grace | 1 | plugin 'p' needs the setting 'lives'; give it under 'plugins' in the scene, or with --set
            """)
    void aWrongSettingNamesItsPlace(String inScene, String key, String flag, String error) {
        assertThatThrownBy(() -> tuning(inScene, key, flag))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(error.replace('\'', '"'));
    }
}
