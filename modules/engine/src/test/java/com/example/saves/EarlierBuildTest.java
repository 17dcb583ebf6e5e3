package com.example.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.engine.Engine;
import dev.detent.engine.GameSnapshot;
import dev.detent.engine.SavedGame;
import dev.detent.plugin.InputException;
import dev.detent.world.Actor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saves with one build of a plugin, and loads with another. */
class EarlierBuildTest {
    private static final String SCENE = """
            { 'format': 1, 'actors': [
              { 'name': 'a', 'components': [
                { 'type': 'hero', 'speed': 1 }, { 'type': 'pet' }, { 'type': 'fad' } ] } ] }
            """;

    private static final String FIRST = """
            public class Game implements Plugin {
                int level;
                public void install(PluginContext context) {
                    ComponentTypes types = context.service(ComponentTypes.class);
                    types.add("hero", Hero.class, Hero.Settings.class, (own, settings) -> new Hero(settings));
                    types.add("pet", Pet.class, own -> new Pet());
                    types.add("fad", Fad.class, Fad::new);
                    context.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS).named("old"), tick -> level = -1000);
                    context.ticks().register(TickSpec.in(TickGroup.POST_PHYSICS).everyFrames(4), tick -> level = 5);
                }
            }
            class Hero implements Component {
                record Settings(float speed) {}
                final Settings settings;
                int gold; int hp; String title; Junk junk; Bag bag; List<Integer> marks; Mode mode; Slot slot;
                Hero(Settings settings) { this.settings = settings; }
                public void begin() {
                    gold = 7; hp = 3; title = "12"; junk = new Junk(); bag = new Bag(2); marks = List.of(1);
                    mode = Mode.RUN; slot = new Slot(4);
                }
            }
            record Slot(int index) {}
            enum Mode { WALK, RUN }
            class Junk {}
            class Bag { int size; Bag(int size) { this.size = size; } }
            class Pet implements Component { int age; public void begin() { age = 9; } }
            class Fad implements Component, TickFunction {
                Fad(ComponentContext own) { own.timers().start(TimerSpec.atRate(5), timer -> {}); }
                public void tick(TickContext tick) {}
            }
            """;

    private static final String SECOND = """
            public class Game implements Plugin {
                int level; int added;
                public void install(PluginContext context) {
                    ComponentTypes types = context.service(ComponentTypes.class);
                    types.add("hero", Hero.class, Hero.Settings.class, (own, settings) -> new Hero(settings));
                    types.add("animal", Animal.class, own -> new Animal());
                    context.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS).named("new"), tick -> added++);
                    context.ticks().register(TickSpec.in(TickGroup.POST_PHYSICS).everyFrames(4), tick -> level++);
                    context.publish(Supplier.class, () -> level + " " + added);
                    SaveMigrations migrations = context.service(SaveMigrations.class);
                    migrations.renamedClass("acme.Bag", Pack.class);
                    migrations.renamedComponentType("pet", "animal");
                    migrations.removedComponentType("fad");
                    migrations.renamedScene("scene.json");
                }
            }
            class Hero implements Component {
                record Settings(float speed, @Default("8") int armour) {}
                final Settings settings;
                long gold; int health; int title; int mana = 50; Pack bag; List<Long> marks; Mode mode; Slot slot;
                Hero(Settings settings) { this.settings = settings; }
                public void migrateFrom(SavedFields old) {
                    health = 10 * old.get("hp", int.class);
                    title = old.has("title", String.class) ? Integer.parseInt(old.get("title", String.class)) : -1;
                }
                public String toString() {
                    long mark = marks.get(0) + 1L;
                    return "" + List.of(settings, gold, health, title, mana, bag.size, bag.pockets, mark, mode, slot);
                }
            }
            record Slot(int index, String side) { Slot(int index) { this(index, "left"); } }
            enum Mode { CRAWL, RUN }
            class Pack {
                int size; final List<String> pockets = new ArrayList<>();
                Pack(int size) { this.size = size; }
            }
            class Animal implements Component, TickFunction {
                int age;
                public void tick(TickContext tick) { age++; }
                public String toString() { return "age " + age; }
            }
            """;

    private static final String SECOND_SCENE = """
            { 'format': 1, 'actors': [
              { 'name': 'unsaved' },
              { 'name': 'a', 'components': [ { 'type': 'animal' }, { 'type': 'hero', 'speed': 2 } ] } ],
              'levels': { 'annex': { 'actors': [ { 'name': 'guard' } ] } } }
            """;

    @TempDir
    static Path folder;

    private static Path first;
    private static SavedGame saved;

    @BeforeAll
    static void saveWithTheFirstBuild() throws IOException {
        first = Builds.build(folder, FIRST);
        try (Engine engine = Builds.engine(first, SCENE, "scene.json")) {
            engine.runFrames(3, 60);
            engine.save().write(folder.resolve("first.save"));
        }
        saved = SavedGame.read(folder.resolve("first.save"));
    }

    @Test
    void aLaterBuildTakesWhatStillMatchesAndMigratesTheRest() throws IOException {
        try (Engine engine = Builds.engine(Builds.build(folder, SECOND), SECOND_SCENE, "renamed.json")) {
            engine.load(saved);
            engine.runFrames(1, 60);
            assertThat(engine.service(Supplier.class).get()).isEqualTo("-1000 1");
            engine.runFrames(1, 60);

            assertThat(engine.service(Supplier.class).get()).isEqualTo("-999 2");
            assertThat(engine.world().actors()).extracting(Actor::name).containsExactly("a", "unsaved", "guard");
            assertThat(engine.world().actor("a").componentsByName())
                    .hasToString("{hero=[Settings[speed=1.0, armour=8], 7, 30, 12, 50, 2, [], 2, RUN,"
                            + " Slot[index=4, side=left]], animal=age 11}");
            engine.load(engine.save());
        }
    }

    @Test
    void whatCannotBeMatchedIsAnErrorThatNamesIt() throws IOException {
        assertRefused(
                FIRST.replace("String title", "int title").replace("\"12\"", "12"),
                "acme.Hero.title takes a int",
                "migrateFrom");
        assertRefused(FIRST.replace("Bag", "Pack"), "acme.Hero.bag", "no class acme.Bag", "renamedClass");
        assertRefused(FIRST.replace("RUN", "FLY"), "acme.Hero.mode", "acme.Mode has no constant \"RUN\"");
        assertRefused(
                FIRST.replace("int index", "int index, int side").replace("Slot(4)", "Slot(4, 0)"), "acme.Slot.side");
    }

    @Test
    void aSceneThatHasLostAnEntryOrIsAnotherIsRefused() {
        try (Engine engine = Builds.engine(first, SCENE.replace("{ 'type': 'pet' }, ", ""), "scene.json")) {
            assertRefused(engine, "no longer has the component \"pet\" of actor \"a\"");
        }
        try (Engine engine = Builds.engine(first, SCENE, "other.json")) {
            assertRefused(
                    engine,
                    "it is of the scene \"scene.json\", and this is \"other.json\"",
                    "renamedScene(\"scene.json\")");
        }
        try (Engine engine = Engine.builder()
                .sceneText("{\"format\": 1}", Path.of("scene.json"))
                .build()) {
            assertRefused(engine, "it needs plugin \"acme\"");
        }
    }

    @Test
    void aDeletedComponentClassThatCodeSpawnsIsAnErrorThatNamesItsType() throws IOException {
        String game = "public class Game implements Plugin { public void install(PluginContext context) { %s } }";
        String spawn = """
                context.service(World.class).spawn(ActorSpec.of("shot")
                        .with(ComponentSpec.of("bullet", Bullet.class, own -> new Bullet())));""";
        String empty = "{ 'format': 1 }";
        SavedGame withBullet;
        try (Engine engine = Builds.engine(
                Builds.build(folder, game.formatted(spawn) + "class Bullet implements Component {}"),
                empty,
                "scene.json")) {
            withBullet = engine.save();
        }

        try (Engine engine = Builds.engine(Builds.build(folder, game.formatted("")), empty, "scene.json")) {
            assertThatThrownBy(() -> engine.load(withBullet)).hasMessageContaining("removedComponentType(\"bullet\")");
        }
        String declare = "context.service(SaveMigrations.class).removedComponentType(\"bullet\");";
        try (Engine engine = Builds.engine(Builds.build(folder, game.formatted(declare)), empty, "scene.json")) {
            engine.load(withBullet);
            assertThat(engine.world().actor("shot").components()).isEmpty();
        }
    }

    private static void assertRefused(String source, String... words) throws IOException {
        try (Engine engine = Builds.engine(Builds.build(folder, source), SCENE, "scene.json")) {
            assertRefused(engine, words);
        }
    }

    private static void assertRefused(Engine engine, String... words) {
        engine.runFrames(7, 60);
        GameSnapshot before = engine.snapshot();
        engine.runFrames(9, 60);
        String later = engine.digest();
        engine.restore(before);
        String digest = engine.digest();
        List<Actor> actors = engine.world().actors();

        assertThatThrownBy(() -> engine.load(saved))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("first.save: the save cannot be loaded")
                .hasMessageContainingAll(words);

        assertThat(engine.digest()).isEqualTo(digest);
        assertThat(engine.world().actors()).isEqualTo(actors).allMatch(Actor::isAlive);
        engine.runFrames(9, 60);
        assertThat(engine.digest()).isEqualTo(later);
    }
}
