package com.example.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.detent.engine.Engine;
import dev.detent.engine.SavedGame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Loads a save into a build with the edits that authors make every day. Each test reads what one of them led to. */
class EditedCodeTest {
    private static final String SCENE = """
            { 'format': 1, 'actors': [ { 'name': 'a', 'components': [ { 'type': 'hero' }, { 'type': 'door' } ] },
              { 'name': 'box', 'components': [ { 'type': 'crate', 'size': 1 } ] },
              { 'name': 'cut', 'components': [ { 'type': 'crate', 'size': 2 } ] } ] }
            """;

    private static final String SECOND_SCENE = """
            { 'format': 1, 'actors': [ { 'name': 'a', 'components': [ { 'type': 'hero' }, { 'type': 'door' } ] },
              { 'name': 'renamed', 'components': [ { 'type': 'crate', 'size': 1 } ] } ],
              'templates': { 'cut': { 'components': [ { 'type': 'crate', 'size': 3 } ] } } }
            """;

    private static final String COMMON = """
            record Crate(Size settings) implements Component { record Size(int size) {} }
            final class Item { final String name; Item(String name) { this.name = name; } }
            class Log {
                static final Map<String, Object> SEEN = new HashMap<>();
                static void count(String what) { SEEN.merge(what, 1, (sum, one) -> (int) sum + 1); }
                static TimerSpec frames(int count) {
                    return TimerSpec.after(java.time.Duration.ofMillis(count * 16));
                }
                static void install(PluginContext context) {
                    ComponentTypes types = context.service(ComponentTypes.class);
                    types.add("crate", Crate.class, Crate.Size.class, (own, size) -> new Crate(size));
                    types.add("hero", Hero.class, Hero::new);
                    context.publish(Supplier.class, () -> SEEN);
                }
            }
            """;

    private static final String FIRST = """
            public class Game implements Plugin {
                public void install(PluginContext context) {
                    Log.install(context);
                    context.service(ComponentTypes.class).add("door", Door.class, Door::new);
                    context.timers().start(Log.frames(1), timer -> Log.count("bonus"));
                    int[] ticks = {0};
                    context.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> ticks[0]++);
                }
            }
            class Items {
                static final List<Item> LIST = List.of(new Item("axe"), new Item("bow"));
                static final Item[] ARRAY = {new Item("cap")};
                static final Map<String, Item> FIXED = Map.of("key", new Item("key"), "map", new Item("map"));
                static final Map<String, Item> REGISTRY = new HashMap<>(Map.of("orb", new Item("orb")));
            }
            enum Mode { WALK, RUN }
            class Point { int x; }
            record Span(int length) {}
            class Bag { static class Pocket {} }
            class Hero implements Component {
                final ComponentContext context;
                final Runnable plain = () -> Log.count("old plain");
                final SerializableRunnable reference = this::before;
                List<Item> items; Mode mode; Point point; Span span; Object pocket; Supplier<String> greeting;
                Hero(ComponentContext context) {
                    this.context = context;
                    context.timers().start(Log.frames(1), timer -> Log.count("finished"));
                    context.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> plain.run());
                }
                void before() {}
                public void begin() {
                    items = List.of(Items.LIST.get(0), Items.ARRAY[0], Items.FIXED.get("key"),
                            Items.REGISTRY.get("orb"));
                    mode = Mode.RUN; point = new Point(); point.x = 4; span = new Span(5); pocket = new Bag.Pocket();
                    greeting = new Supplier<>() { public String get() { return "hello"; } };
                    context.timers().start(Log.frames(5), timer -> Log.count("moved"));
                    int gift = "7 coins".length();
                    String unit = "coins".trim();
                    context.timers().start(Log.frames(5), timer -> Log.count(gift + unit));
                }
            }
            class Door implements Component {
                final ComponentContext context;
                Door(ComponentContext context) { this.context = context; }
                void note(String what) { Log.count(what); }
                public void begin() {
                    context.timers().start(Log.frames(5), timer -> note("open"));
                    context.timers().start(Log.frames(500), timer -> note("shut"));
                }
            }
            """;

    private static final String SECOND = """
            public class Game implements Plugin {
                public void install(PluginContext context) {
                    Log.install(context);
                    context.service(ComponentTypes.class).add("door", Gate.class, Gate::new);
                    context.timers().start(Log.frames(1), timer -> Log.count("tip"));
                    context.timers().start(Log.frames(1), timer -> Log.count("bonus"));
                    int[] ticks = {0};
                    String label = "ticks".trim();
                    context.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS),
                            tick -> Log.SEEN.put(label, ++ticks[0]));

                    SaveMigrations migrations = context.service(SaveMigrations.class);
                    migrations.renamedClass("acme.Door", Gate.class);
                    migrations.renamedClass("acme.Bag", Pack.class);
                    migrations.renamedClass("acme.Bag$Pocket", Pouch.class);
                    migrations.renamedConstant("RUN", Mode.SPRINT);
                    migrations.replacedLambda("REMOVED", captured ->
                            (SerializableTimerFunction) timer -> Log.SEEN.put("replaced", captured));
                }
            }
            class Items {
                static final List<Item> LIST = List.of(new Item("awl"), new Item("axe"), new Item("bow"));
                static final Item[] ARRAY = {new Item("boot"), new Item("cap")};
                static final Map<String, Item> FIXED = Map.of("gem", new Item("gem"), "key", new Item("key"));
                static final Map<String, Item> REGISTRY = new HashMap<>(Map.of("orb", new Item("orb")));
            }
            enum Mode { WALK, SPRINT }
            record Point(int x) {}
            class Span { int length; }
            class Pack {}
            class Pouch {}
            class Hero implements Component {
                final ComponentContext context;
                final Runnable plain = () -> after();
                final SerializableRunnable reference = this::after;
                final Object earlier = new Object() {};
                List<Item> items; Mode mode; Point point; Span span; Object pocket; Supplier<String> greeting;
                Hero(ComponentContext context) {
                    this.context = context;
                    context.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> plain.run());
                }
                void after() { Log.count("new code"); }
                public void begin() {
                    greeting = new Supplier<>() { public String get() { return "hi"; } };
                    startTimer();
                }
                void startTimer() { context.timers().start(Log.frames(5), timer -> Log.count("moved")); }
                public void afterRestore() {
                    reference.run();
                    Log.SEEN.put("constants", items.equals(List.of(Items.LIST.get(1), Items.ARRAY[1],
                            Items.FIXED.get("key"), Items.REGISTRY.get("orb"))));
                    Log.SEEN.putAll(Map.of("mode", mode.name(), "x", point.x(), "length", span.length,
                            "pocket", pocket.getClass().getName(), "greeting", greeting.get()));
                }
            }
            class Gate implements Component {
                final ComponentContext context;
                Gate(ComponentContext context) { this.context = context; }
                void note(String what) { Log.count(what); }
                public void begin() {
                    context.timers().start(Log.frames(500), timer -> note("shut"));
                    context.timers().start(Log.frames(5), timer -> note("open"));
                }
            }
            """;

    @TempDir
    static Path folder;

    private static Engine engine;
    private static String refusal;
    private static Map<String, Object> seen;

    @BeforeAll
    @SuppressWarnings("unchecked")
    static void loadIntoTheSecondBuild() throws IOException {
        SavedGame saved;
        try (Engine first = Builds.engine(Builds.build(folder, FIRST + COMMON), SCENE, "scene.json")) {
            first.runFrames(3, 60);
            saved = Games.throughFile(first.save());
        }
        try (Engine undeclared = Builds.engine(Builds.build(folder, SECOND + COMMON), SECOND_SCENE, "scene.json")) {
            refusal = catchThrowable(() -> undeclared.load(saved)).getMessage();
        }
        MatchResult name = Pattern.compile("acme[.\\w]+#\\w+")
                .matcher(refusal)
                .results()
                .findFirst()
                .orElseThrow(() -> new AssertionError(refusal));
        engine = Builds.engine(
                Builds.build(folder, SECOND.replace("REMOVED", name.group()) + COMMON), SECOND_SCENE, "scene.json");
        engine.load(saved);
        seen = (Map<String, Object>) engine.service(Supplier.class).get();
        engine.runFrames(4, 60);
    }

    @AfterAll
    static void close() {
        engine.close();
    }

    @Test
    void aTimerThatInstallAddsBeforeAnotherDoesNotTakeItsState() {
        assertThat(seen).containsEntry("tip", 1).doesNotContainKey("bonus");
    }

    @Test
    void aLambdaOfInstallThatCapturesMoreKeepsWhatItHadCaptured() {
        assertThat(seen).containsEntry("ticks", 7);
    }

    @Test
    void theLambdasInFinalFieldsRunTheNewCode() {
        assertThat(seen).containsEntry("new code", 5).doesNotContainKeys("old plain", "finished");
    }

    @Test
    void aLambdaIsFoundInAnotherMethodAndInARenamedClass() {
        assertThat(seen).containsEntry("moved", 1).containsEntry("open", 1).doesNotContainKey("shut");
    }

    @Test
    void aRemovedLambdaIsRefusedByTheNameWithWhichItCanBeReplaced() {
        assertThat(refusal).contains("SaveMigrations.replacedLambda(\"acme.Hero.begin#");
        assertThat(seen.get("replaced")).hasToString("[7, coins]");
    }

    @Test
    void theElementsOfConstantTablesAreFoundByTheirNames() {
        assertThat(seen).containsEntry("constants", true);
    }

    @Test
    void renamedConstantsAndNestedClassesFollowTheirDeclarations() {
        assertThat(seen).containsEntry("mode", "SPRINT").containsEntry("pocket", "acme.Pouch");
    }

    @Test
    void aClassMayBecomeARecordAndARecordAClass() {
        assertThat(seen).containsEntry("x", 4).containsEntry("length", 5);
    }

    @Test
    void anAnonymousClassIsFoundWhereItsNumberHasChanged() {
        assertThat(seen).containsEntry("greeting", "hi");
    }

    @Test
    void theEntryOfARenamedActorIsFoundAndThatOfARemovedOneInATemplate() {
        assertThat(engine.world().actor("box").componentsByName()).hasToString("{crate=Crate[settings=Size[size=1]]}");
        assertThat(engine.world().actor("cut").componentsByName()).hasToString("{crate=Crate[settings=Size[size=2]]}");
    }

    @Test
    void theLoadedGameCanBeSavedAndLoadedAgain() {
        String digest = engine.digest();
        Map<String, Object> before = Map.copyOf(seen);
        engine.load(Games.throughFile(engine.save()));
        seen.clear();
        seen.putAll(before);
        assertThat(engine.digest()).isEqualTo(digest);
    }
}
