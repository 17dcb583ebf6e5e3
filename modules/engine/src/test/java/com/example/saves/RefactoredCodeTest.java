package com.example.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.engine.Engine;
import dev.detent.engine.SavedGame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Loads a save into a build in which lambdas have moved, and constants and fields have other names. */
class RefactoredCodeTest {
    private static final String GAME = """
            public class Game implements Plugin {
                static final Map<String, Object> SEEN = new HashMap<>();
                static final TimerSpec SOON = TimerSpec.after(java.time.Duration.ofMillis(80));
                static void note(String what) { SEEN.put(what, true); }
                public void install(PluginContext context) {
                    context.service(ComponentTypes.class).add("it", Hero.class, Hero::new);
                    context.publish(Supplier.class, () -> SEEN);
                    SaveMigrations migrations = context.service(SaveMigrations.class);
                    %s
                }
            }
            final class Item {
                final String name; final int damage; final int[] tiers = {1};
                Item(String name, int damage) { this.name = name; this.damage = damage; }
            }
            record Colour(int rgb) {}
            record Nest(Kind kind) {}
            final class Mark {}
            """;

    private static final String FIRST = GAME.formatted("") + """
            class Items {
                static final Item SWORD = new Item("sword", 3), BOW = new Item("bow", 2), AXE = new Item("axe", 1),
                        CLUB = new Item("club", 1), WAND = new Item("wand", 1);
                static final List<Item> ALL = List.of(new Item("cap", 0), new Item("boot", 0));
                static final Colour RED = new Colour(1), BLUE = new Colour(2);
                static final Mark USED = new Mark(), UNUSED = new Mark();
                static final List<Item> DROPPED = new ArrayList<>();
            }
            enum Kind { WOLF, RAT, BAT }
            class Foe {}
            class Score { int points; Foe foe; }
            class Purse { int coins; }
            class Hero implements Component {
                final ComponentContext context;
                List<Object> held; Map<Item, Integer> uses; List<Score> scores; Purse purse = new Purse();
                List<Object> byKind;
                Hero(ComponentContext context) {
                    this.context = context;
                }
                final SerializableRunnable greet = () -> Game.note("twin");
                SerializableRunnable twin() { return () -> Game.note("twin"); }
                void note(String what) { Game.note(what); }
                public void begin() {
                    held = List.of(Items.SWORD, Items.SWORD.tiers, Items.BOW, Items.ALL.get(1), Items.RED, Items.AXE,
                            Items.DROPPED, Items.WAND, Items.USED);
                    Items.DROPPED.add(Items.BOW);
                    uses = new HashMap<>(Map.of(Items.CLUB, 1, Items.SWORD, 2));
                    scores = List.of(new Score(), new Score());
                    Map<Kind, Integer> counts = new EnumMap<>(Map.of(Kind.WOLF, 1, Kind.RAT, 2, Kind.BAT, 3));
                    byKind = List.of(counts, Map.copyOf(counts), new LinkedHashSet<>(counts.keySet()),
                            Set.of(Kind.WOLF, Kind.RAT), new TreeMap<>(Map.of(Kind.WOLF, 1, Kind.BAT, 3)),
                            new HashMap<>(Map.of(new Nest(Kind.BAT), 3, new Nest(Kind.RAT), 2)));
                    move(); name(); chase(new Foe());
                }
                void move() { context.timers().start(Game.SOON, timer -> note("moved")); }
                void name() { context.timers().start(Game.SOON, timer -> note("named")); }
                void chase(Foe foe) { context.timers().start(Game.SOON, timer -> foe.hashCode()); }
            }
            """;

    private static final String SECOND = GAME.formatted("""
            migrations.renamedConstant("WOLF", Kind.RAT);
            migrations.renamedConstant("BAT", Kind.RAT);
            migrations.replacedConstant("acme.Items.AXE", Tools.AXE);
            migrations.replacedConstant("acme.Items.CLUB", Items.BLADE);
            migrations.replacedConstant("acme.Items.DROPPED", Tools.LOOT);
            """) + """
            class Items {
                static final Item BLADE = new Item("sword", 3), LONGBOW = new Item("bow", 5), ROD = new Item("rod", 1);
                static final List<Item> ARMOUR = List.of(new Item("boot", 0), new Item("cap", 0));
                static final Colour CRIMSON = new Colour(1), NAVY = new Colour(2);
                static final Mark UNUSED = new Mark();
            }
            class Tools {
                static final Item AXE = new Item("axe", 1);
                static final List<Item> LOOT = new ArrayList<>();
            }
            enum Kind { RAT }
            class Foe {}
            class Score { int total; Foe foe; }
            class Purse { String label; }
            class Hero implements Component {
                final ComponentContext own;
                List<Object> held; Map<Item, Integer> uses; List<Score> scores; Purse purse = new Purse();
                List<Object> byKind;
                Hero(ComponentContext context) {
                    own = context;
                }
                final SerializableRunnable greet = () -> Game.note("edited");
                SerializableRunnable twin() { return () -> Game.note("twin"); }
                void note(String what) { Game.note(what); }
                void move() { helper(); own.timers().start(Game.SOON, timer -> note("other")); }
                void helper() { own.timers().start(Game.SOON, timer -> note("moved")); }
                void name() {
                    own.timers().start(Game.SOON, this::expire);
                    own.timers().start(Game.SOON, timer -> note("another"));
                }
                void expire(TimerContext timer) { note("named"); }
                void chase(Foe foe) { own.timers().start(Game.SOON, timer -> foe.hashCode()); }
                public void afterRestore() {
                    greet.run();
                    List<Object> now = List.of(Items.BLADE, Items.BLADE.tiers, Items.LONGBOW, Items.ARMOUR.get(0),
                            Items.CRIMSON, Tools.AXE, Tools.LOOT, Items.ROD, Items.UNUSED);
                    Game.SEEN.put("same", java.util.stream.IntStream.range(0, now.size())
                            .mapToObj(i -> held.get(i) == now.get(i)).toList());
                    Game.SEEN.put("uses", uses.equals(Map.of(Items.BLADE, 2)));
                    Game.SEEN.put("loot", Tools.LOOT.equals(List.of(Items.LONGBOW)));
                    Game.SEEN.put("byKind", byKind.toString());
                }
            }
            """;

    @TempDir
    static Path folder;

    private static final List<String> WARNINGS = new ArrayList<>();
    private static SavedGame saved;
    private static Map<String, Object> seen;

    @BeforeAll
    @SuppressWarnings("unchecked")
    static void loadIntoTheSecondBuild() throws IOException {
        try (Engine first = engine(FIRST)) {
            first.runFrames(2, 60);
            saved = Games.throughFile(first.save());
            first.load(saved);
            assertThat(WARNINGS).isEmpty();
        }
        try (Engine second = engine(SECOND)) {
            second.load(saved);
            second.runFrames(6, 60);
            seen = (Map<String, Object>) second.service(Supplier.class).get();
        }
    }

    @Test
    void unchangedCodeWinsOverAnotherLambdaInItsOldPlace() {
        assertThat(seen).containsKeys("moved", "named").doesNotContainKeys("other", "another");
    }

    @Test
    void theLambdaInAFinalFieldRunsItsEditThoughAnotherHasItsOldCode() {
        assertThat(seen).containsKey("edited").doesNotContainKey("twin");
    }

    @Test
    void aRenamedConstantIsFoundByItsFinalFieldsOrItsNameWithWhatItHolds() {
        assertThat(same().subList(0, 5)).containsOnly(true);
    }

    @Test
    void aDeclaredConstantTakesThePlaceAndTheChangingContentOfTheSavedOne() {
        assertThat(same().subList(5, 7)).containsOnly(true);
        assertThat(seen).containsEntry("loot", true);
    }

    @Test
    void aRemovedConstantIsNotTakenForAnotherAndItsCopyIsReported() {
        assertThat(same().subList(7, 9)).containsOnly(false);
        assertThat(WARNINGS)
                .filteredOn(warning -> warning.contains("replacedConstant"))
                .map(warning -> warning.replaceAll(".*replacedConstant\\(\"(.*)\".*", "$1"))
                .containsExactlyInAnyOrder("acme.Items.WAND", "acme.Items.USED");
    }

    @Test
    void aFieldThatMayHaveBeenRenamedIsReportedOnceForItsClass() {
        assertThat(WARNINGS)
                .filteredOn(warning -> !warning.contains("replacedConstant"))
                .singleElement()
                .asString()
                .contains("acme.Score", "\"points\", which may now be \"total\"", "migrateFrom");
    }

    @Test
    void whereKeysHaveBecomeOneThatWhichWasNotRenamedKeepsItsValue() {
        assertThat(seen)
                .containsEntry("uses", true)
                .containsEntry("byKind", "[{RAT=2}, {RAT=2}, [RAT], [RAT], {RAT=1}, {Nest[kind=RAT]=2}]");
    }

    @Test
    void aLambdaThatCapturesARenamedClassAsksForThatClass() throws IOException {
        try (Engine engine = engine(FIRST.replace("Foe", "Monster"))) {
            assertThatThrownBy(() -> engine.load(saved))
                    .hasMessageContaining(
                            "no class acme.Foe; if it was renamed, say so with SaveMigrations.renamedClass");
        }
    }

    @SuppressWarnings("unchecked")
    private static List<Boolean> same() {
        return (List<Boolean>) seen.get("same");
    }

    private static Engine engine(String source) throws IOException {
        return Builds.builder(Builds.build(folder, source), Games.ONE_ACTOR, "scene.json")
                .onWarning(WARNINGS::add)
                .build();
    }
}
