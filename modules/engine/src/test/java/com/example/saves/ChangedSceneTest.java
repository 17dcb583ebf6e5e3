package com.example.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.engine.Engine;
import dev.detent.engine.SavedGame;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentTypes;
import dev.detent.world.KeepPose;
import dev.detent.world.SaveMigrations;
import dev.detent.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saves in one scene, and loads in a later build of it. A component is written as its tag in angle brackets. */
class ChangedSceneTest {
    private static final String HERO = "{'name': 'hero', 'components': [<sword>, <shield>]}";
    private static final String TORCHES = """
            {'name': 'torch', 'position': [5, 0, 0], 'repeat': {'count': [2, 1, 1]}, 'components': [<glow>],
             'children': [{'name': 'flame', 'components': [<heat>]}]}""";
    private static final String ORC =
            "'orc': {'components': [<axe>], 'children': [{'name': 'hat', 'components': [<felt>]}]}";

    private final List<String> events = new ArrayList<>();
    private Consumer<SaveMigrations> migrations = declared -> {};

    record Settings(String tag) {}

    static final class Part implements Component, TickFunction {
        final transient ComponentContext context;
        final transient List<String> events;
        final String tag;
        int ticks;
        Actor friend;
        ActorSpec spec;
        transient List<String> siblings;

        Part(ComponentContext context, String tag, List<String> events) {
            this.context = context;
            this.tag = tag;
            this.events = events;
        }

        @Override
        public void begin() {
            events.add(tag + " begins");
            if (tag.equals("faulty")) {
                throw new IllegalStateException("no good");
            }
        }

        @Override
        public void afterRestore() {
            siblings = tagsOf(context.actor());
            events.add(tag + " is restored");
        }

        @Override
        public void tick(TickContext tick) {
            ticks++;
        }

        @Override
        public boolean isRemovable() {
            return true;
        }
    }

    @Test
    void newComponentsActorsAndChildrenAreThereForAfterRestoreAndThenBegin() {
        SavedGame saved = save(scene("", HERO), world -> {});
        String later = """
                {'name': 'hero', 'components': [<mana>, <sword>, <shield>], 'children': [{'name': 'pet'}]},
                {'name': 'shrine', 'components': [<aura>],
                 'children': [{'name': 'spark', 'cosmetic': true, 'components': [<shine>]}]}""";

        try (Engine engine = load(saved, scene("", later))) {
            assertThat(events)
                    .containsExactly(
                            "sword is restored", "shield is restored", "mana begins", "aura begins", "shine begins");
            assertThat(contents(engine)).containsExactly("hero[sword, shield, mana]", "hero/pet[]", "shrine[aura]");
            assertThat(part(engine.world(), "hero").siblings).contains("mana");
            engine.runFrames(2, 60);
            assertThat(engine.world().components(Part.class))
                    .map(part -> part.ticks)
                    .containsExactly(5, 5, 2, 2);
            assertThat(events).containsOnlyOnce("shine begins");

            String digest = engine.digest();
            engine.load(engine.save());
            assertThat(engine.digest()).isEqualTo(digest);
        }
    }

    @Test
    void whatTheRunHadDestroyedOrRemovedStaysAwayThroughLaterSaves() {
        SavedGame saved = save(scene("", HERO, TORCHES), world -> {
            world.actor("hero").removeComponent(part(world, "hero"));
            world.actor("torch.0").destroy();
            world.actor("torch.1/flame").destroy();
        });
        String later =
                scene("", HERO, TORCHES.replace("[2,", "[3,").replace("[<heat>]}", "[<heat>]}, {'name': 'ash'}"));

        try (Engine engine = load(saved, later)) {
            engine.load(engine.save());

            assertThat(contents(engine))
                    .containsExactly(
                            "hero[shield]",
                            "torch.1[glow]",
                            "torch.1/ash[]",
                            "torch.2[glow]",
                            "torch.2/flame[heat]",
                            "torch.2/ash[]");
        }
    }

    @Test
    void spawnedActorsGetWhatTheirTemplatesHaveGained() {
        SavedGame saved = save(scene(ORC), world -> {
            world.spawn(world.template("orc"));
            world.spawn(world.template("orc").named("bare").without("part"));
            world.actor("bare/hat").destroy();
        });
        String later = ORC.replace("<axe>", "<axe>, <rage>")
                .replace(
                        "<felt>]}",
                        "<felt>, <plume>]}, {'name': 'boot'},"
                                + " {'name': 'dust', 'cosmetic': true, 'components': [<puff>]}");

        try (Engine engine = load(saved, scene(later))) {
            engine.runFrames(1, 60);
            assertThat(events).filteredOn("puff begins"::equals).hasSize(2);
            assertThat(contents(engine))
                    .containsExactly(
                            "orc[axe, rage]", "orc/hat[felt, plume]", "bare[rage]", "orc/boot[]", "bare/boot[]");
        }
    }

    @Test
    void aSpawnThatHasTakenANameGetsNothingFromTheEntryOfThatName() {
        SavedGame saved = save(scene("", HERO), world -> {
            world.actor("hero").destroy();
            world.spawn(ActorSpec.of("hero"));
            world.spawn(ActorSpec.of("chest"));
        });

        try (Engine engine = load(
                saved,
                scene("", HERO.replace("<shield>", "<shield>, <mana>"), "{'name': 'chest', 'components': [<gold>]}"))) {
            assertThat(contents(engine)).containsExactly("hero[]", "chest[]");
        }
    }

    @Test
    void aRenamedActorIsNotMadeTwice() {
        SavedGame saved = save(scene("", HERO), world -> {});

        try (Engine engine =
                load(saved, scene("", HERO.replace("hero", "player").replace("<shield>", "<shield>, <mana>")))) {
            engine.load(engine.save());

            assertThat(contents(engine)).containsExactly("hero[sword, shield, mana]");
        }
    }

    @Test
    void onlyLoadedLevelsGetTheirNewActorsAtOnce() {
        String levels = """
                {'format': 1, 'levels': {'a': {'actors': [{'name': 'a1'} %s]}, 'b': {'actors': [{'name': 'b1'} %s]},
                 'c': {'loaded': false, 'actors': [{'name': 'c1'}, {'name': 'c2'} %s]}}}""";
        SavedGame saved = save(levels.formatted("", "", ""), world -> {
            world.level("b").unload();
            world.level("c").load(1);
        });

        try (Engine engine =
                load(saved, levels.formatted(", {'name': 'a2'}", ", {'name': 'b2'}", ", {'name': 'c3'}"))) {
            assertThat(contents(engine)).containsExactly("a1[]", "a2[]");
            engine.runFrames(3, 60);
            assertThat(contents(engine)).containsExactly("a1[]", "a2[]", "c1[]", "c2[]", "c3[]");
        }
    }

    @Test
    void anAdditionThatFailsLeavesTheGameAsItWas() {
        SavedGame saved = save(scene(ORC, HERO), world -> world.spawn(world.template("orc")));

        try (Engine engine = start(scene(ORC.replace("<axe>", "<axe>, <faulty>"), HERO, TORCHES))) {
            String digest = engine.digest();

            assertThatThrownBy(() -> engine.load(saved)).hasMessageContaining("no good");
            assertThat(engine.digest()).isEqualTo(digest);
            engine.runFrames(1, 60);
        }
    }

    @Test
    void theDestroyedCopiesOfARepeatTakeNoRoom(@TempDir Path folder) throws IOException {
        String rocks = scene("", "{'name': 'rock', 'repeat': {'count': [5000, 1, 1]}, 'children': [{'name': 'moss'}]}");
        SavedGame saved = save(rocks, world -> world.actors().forEach(Actor::destroy));
        saved.write(folder.resolve("save"));

        assertThat(Files.size(folder.resolve("save"))).isLessThan(5000);
        try (Engine engine =
                load(saved, scene("", "{'name': 'rock.007'}", "{'name': 'rock.7'}", "{'name': 'rock.5000'}"))) {
            assertThat(contents(engine)).containsExactly("rock.007[]", "rock.5000[]");
        }
    }

    @Test
    void aDeletedActorIsAnErrorUntilItIsDeclaredAndThenGoesWithItsCopiesAndChildren() {
        SavedGame saved = save(scene("", HERO, TORCHES), world -> {
            part(world, "hero").friend = world.actor("torch.0");
            world.actor("hero").attachTo(world.actor("torch.1"), KeepPose.LOCAL);
            world.spawn(ActorSpec.of("torch"));
        });
        assertThatThrownBy(() -> load(saved, scene("", HERO)))
                .hasMessageContaining("SaveMigrations.removedActor(\"torch\")");

        migrations = declared -> declared.removedActor("torch");
        try (Engine engine = load(saved, scene("", HERO))) {
            engine.runFrames(1, 60);
            engine.load(engine.save());

            assertThat(contents(engine)).containsExactly("hero[sword, shield]", "torch[]");
            assertThat(part(engine.world(), "hero").friend.isAlive()).isFalse();
            assertThat(engine.world().actor("hero").position(new Vector3f()).x).isEqualTo(5);
        }
        try (Engine engine = load(saved, scene("", HERO, TORCHES.replace("[2,", "[1,")))) {
            assertThat(contents(engine))
                    .containsExactly("hero[sword, shield]", "torch.0[glow]", "torch.0/flame[heat]", "torch[]");
        }
    }

    @Test
    void aDeletedTemplateOrItsChildIsSettledByItsName() {
        SavedGame saved = save(
                scene(ORC, HERO, "{'name': 'boss', 'template': 'orc'}"), world -> world.spawn(world.template("orc")));

        migrations = declared -> declared.removedActor("hat");
        try (Engine engine =
                load(saved, scene("'orc': {'components': [<axe>]}", HERO, "{'name': 'boss', 'template': 'orc'}"))) {
            assertThat(contents(engine)).containsExactly("hero[sword, shield]", "boss[axe]", "orc[axe]");
        }
        migrations = declared -> declared.removedActor("orc");
        try (Engine engine = load(saved, scene("", HERO))) {
            assertThat(contents(engine)).containsExactly("hero[sword, shield]");
        }
    }

    @Test
    void aDeletedComponentIsAnErrorUntilItIsDeclaredAndThenLeavesHeldSpecsToo() {
        SavedGame saved = save(
                scene(ORC, HERO),
                world -> part(world, "hero").spec = world.template("orc").named("held"));
        String later = scene(ORC.replace("<axe>", ""), HERO.replace(", <shield>", ""));
        assertThatThrownBy(() -> load(saved, later)).hasMessageContaining("removedComponent(\"hero\", \"part\")");

        migrations = declared -> {
            declared.removedComponent("hero", "part");
            declared.removedComponent("orc", "part");
        };
        try (Engine engine = load(saved, later)) {
            engine.world().spawn(part(engine.world(), "hero").spec);

            assertThat(contents(engine)).containsExactly("hero[sword]", "held[]", "held/hat[felt]");
        }
    }

    @Test
    void aDeclarationChangesNothingInASaveOfTheSameBuild() {
        migrations = declared -> declared.removedActor("hat");
        Games.assertGoesOn(
                () -> {
                    Engine engine = start(scene(ORC));
                    World world = engine.world();
                    world.spawn(world.template("orc"));
                    world.actor("orc/hat").detach(KeepPose.WORLD);
                    world.actor("orc").destroy();
                    world.spawn(world.template("orc").named("bald").withChildren(List.of()));
                    world.spawn(ActorSpec.of("shop/hat"));
                    return engine;
                },
                2,
                engine -> assertThat(contents(engine)).contains("orc/hat[felt]", "shop/hat[]"));
    }

    @Test
    void aDeletedChildGoesAlsoIfItsRootWasDestroyed() {
        SavedGame saved = save(scene(ORC), world -> {
            world.spawn(world.template("orc"));
            world.actor("orc/hat").detach(KeepPose.WORLD);
            world.actor("orc").destroy();
        });

        migrations = declared -> declared.removedActor("hat");
        try (Engine engine = load(saved, scene("'orc': {'components': [<axe>]}"))) {
            assertThat(contents(engine)).isEmpty();
        }
    }

    @Test
    void whatGoesWithADeletedActorDoesNotDependOnWhatTheGameHasAttached() {
        SavedGame saved = save(scene(ORC, "{'name': 'boss', 'template': 'orc'}", HERO), world -> {
            world.actor("boss/hat").detach(KeepPose.WORLD);
            world.actor("hero").attachTo(world.actor("boss"), KeepPose.WORLD);
            part(world, "hero").ticks = 77;
        });

        migrations = declared -> declared.removedActor("orc");
        try (Engine engine = load(saved, scene("", HERO.replace("hero", "player")))) {
            assertThat(contents(engine)).containsExactly("hero[sword, shield]");
            assertThat(part(engine.world(), "hero").ticks).isEqualTo(77);
        }
    }

    @Test
    void theChildrenOfARenamedActorAreNeitherMadeTwiceNorBroughtBack() {
        String hero = "{'name': '%s', 'components': [<sword>], 'children': [{'name': 'pet'}, {'name': 'hat'} %s]}";
        SavedGame saved = save(
                scene("", hero.formatted("hero", "")),
                world -> world.actor("hero/hat").destroy());

        try (Engine engine = load(saved, scene("", hero.formatted("player", ", {'name': 'cape'}")))) {
            engine.load(engine.save());

            assertThat(contents(engine)).containsExactly("hero[sword]", "hero/pet[]", "player/cape[]");
        }
    }

    @Test
    void aRemovedComponentStaysAwayWhenItsNumberChanges() {
        SavedGame saved = save(
                scene("", HERO),
                world -> world.actor("hero")
                        .removeComponent(world.actor("hero").components().get(1)));

        try (Engine engine = load(saved, scene("", HERO.replace("<sword>", "<mana>, <sword>")))) {
            assertThat(contents(engine)).containsExactly("hero[sword, mana]");
        }
    }

    @Test
    void aNewLevelStartsAsTheSceneSaysWhateverTheRunningGameHasDoneToIt() {
        SavedGame saved = save("{'format': 1}", world -> {});

        try (Engine engine = start("""
                {'format': 1, 'levels': {'a': {'actors': [{'name': 'a1'}]},
                 'b': {'loaded': false, 'visible': false, 'actors': [{'name': 'b1'}]}}}""")) {
            engine.world().level("a").setVisible(false);
            engine.world().level("b").setVisible(true);
            engine.world().level("b").load();
            engine.load(saved);

            assertThat(contents(engine)).containsExactly("a1[]");
            assertThat(engine.world().level("a").isVisible()).isTrue();
            assertThat(engine.world().level("b").isVisible()).isFalse();
        }
    }

    @Test
    void aHalfLoadedLevelGoesOnWithoutWhatTheRunHadDestroyed() {
        String level = """
                {'format': 1, 'levels': {'a': {'loaded': false, 'actors': [{'name': 'a1', 'children': [%s]},
                 {'name': 'a2', 'components': [<sword>, <shield>]}, {'name': 'a3'}]}}}""";
        SavedGame saved;
        try (Engine engine = start(level.formatted(""))) {
            engine.world().level("a").load(2);
            engine.runFrames(1, 60);
            engine.world().actor("a1").destroy();
            engine.world().actor("a2").removeComponent(part(engine.world(), "a2"));
            assertThat(engine.world().level("a").isLoading()).isTrue();
            saved = engine.save();
        }

        for (String child : List.of("", "{'name': 'pet'}")) {
            try (Engine engine = load(saved, level.formatted(child))) {
                engine.runFrames(3, 60);
                assertThat(contents(engine)).containsExactly("a2[shield]", "a3[]");
            }
        }
    }

    @Test
    void aSmallSaveCannotAskForMillionsOfChildren() {
        String limit = "have 5001000 actors in all, and the limit for a save is 5000000";
        Consumer<World> spawnEmpty = world -> {
            for (int i = 0; i < 1000; i++) {
                world.spawn(ActorSpec.of("heap").fromTemplate("heap"));
            }
        };
        SavedGame saved = save(scene("'heap': {}"), spawnEmpty);

        try (Engine engine = start(scene("'heap': {'repeat': {'count': [5000, 1, 1]}}"))) {
            String digest = engine.digest();
            assertThatThrownBy(() -> engine.load(saved))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(limit);
            assertThat(engine.digest()).isEqualTo(digest);

            spawnEmpty.accept(engine.world());
            assertThatThrownBy(engine::save).hasMessageContaining(limit);
        }
    }

    private static String scene(String templates, String... actors) {
        return "{'format': 1, 'templates': {" + templates + "}, 'actors': [" + String.join(", ", actors) + "]}";
    }

    private Engine start(String scene) {
        return Games.builder(
                        scene.replaceAll("<(\\w+)>", "{'type': 'part', 'tag': '$1'}"), new Game(events, migrations))
                .build();
    }

    private SavedGame save(String scene, Consumer<World> play) {
        try (Engine engine = start(scene)) {
            engine.runFrames(3, 60);
            play.accept(engine.world());
            return Games.throughFile(engine.save());
        }
    }

    private Engine load(SavedGame saved, String scene) {
        Engine engine = start(scene);
        events.clear();
        try {
            engine.load(saved);
        } catch (InputException e) {
            engine.close();
            throw e;
        }
        return engine;
    }

    private static Part part(World world, String actor) {
        return world.actor(actor).component(Part.class);
    }

    private static List<String> tagsOf(Actor actor) {
        return actor.components().stream().map(part -> ((Part) part).tag).toList();
    }

    private static List<String> contents(Engine engine) {
        return engine.world().actors().stream()
                .map(actor -> actor.name() + tagsOf(actor))
                .toList();
    }

    private static final class Game implements Plugin {
        private final transient List<String> events;
        private final transient Consumer<SaveMigrations> migrations;

        Game(List<String> events, Consumer<SaveMigrations> migrations) {
            this.events = events;
            this.migrations = migrations;
        }

        @Override
        public void install(PluginContext context) {
            context.service(ComponentTypes.class)
                    .add("part", Part.class, Settings.class, (own, settings) -> new Part(own, settings.tag(), events));
            migrations.accept(context.service(SaveMigrations.class));
        }
    }
}
