package com.example.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.engine.Engine;
import dev.detent.engine.SavedGame;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickLevel;
import dev.detent.tick.TickLevels;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerFunction;
import dev.detent.tick.TimerHandle;
import dev.detent.tick.TimerSpec;
import dev.detent.tick.Timers;
import dev.detent.world.ActionFeed;
import dev.detent.world.ActionKind;
import dev.detent.world.Actions;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentSpec;
import dev.detent.world.ComponentTypes;
import dev.detent.world.InputFeed;
import dev.detent.world.Key;
import dev.detent.world.Presentation;
import dev.detent.world.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class SavedWorldTest {
    static final String SPAWNING = """
            { 'format': 1,
              'templates': { 'unit': { 'components': [ { 'type': 'unit', 'speed': 2, 'path': [ [1, 0, 0] ] } ],
                                       'children': [ { 'name': 'glow', 'cosmetic': true } ] } },
              'actors': [ { 'name': 'a', 'components': [
                { 'type': 'unit', 'speed': 1, 'path': [], 'tick': { 'after': ['late/unit'] } } ] } ],
              'levels': { 'far': { 'loaded': false, 'actors': [ { 'name': 'late', 'template': 'unit' } ] } } }
            """;

    /** Registers lambdas as a plugin that was compiled against the first release does: none is serializable. */
    static final class Released implements Plugin {
        @Override
        public void install(PluginContext context) {
            int[] calls = new int[4];
            context.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS).atRate(25), (TickFunction) tick -> calls[0]++);
            context.timers().start(TimerSpec.after(Duration.ofMillis(150)), (TimerFunction) timer -> calls[1]++);
            context.timers().start(TimerSpec.atRate(7), (TimerFunction) timer -> calls[2]++);
            context.onFrameEnd((Runnable) () -> calls[3]++);
            context.publish(IntSupplier.class, () -> calls[0]);
            context.service(ComponentTypes.class).add("it", OldStyle.class, OldStyle::new);
        }
    }

    static final class OldStyle implements Component {
        private long sum;

        OldStyle(ComponentContext context) {
            long born = context.service(TickControl.class).frame() + 1;
            context.ticks()
                    .register(TickSpec.in(TickGroup.POST_PHYSICS).everyFrames(3), (TickFunction) tick -> sum += born);
            context.onMoved((Runnable) () -> sum++);
        }
    }

    static final class Score {
        int points;
    }

    static final class Unit implements Component, TickFunction {
        record Settings(float speed, List<Vector3fc> path) {}

        private final Actor actor;
        private final Settings settings;
        private final Score score;
        private List<Vector3fc> path;

        Unit(ComponentContext context, Settings settings, Score score) {
            actor = context.actor();
            this.settings = settings;
            this.score = score;
            path = settings.path();
        }

        @Override
        public void tick(TickContext tick) {
            score.points += score.points % 5 + path.size() + 1;
            actor.setPosition(actor.position(new Vector3f()).add(settings.speed(), 0, 0));
        }
    }

    static final class Spawning implements Plugin {
        private Score score;
        private World world;
        private ComponentTypes types;
        private Timers timers;

        @Override
        public void install(PluginContext context) {
            Score shared = new Score();
            score = shared;
            world = context.service(World.class);
            types = context.service(ComponentTypes.class);
            timers = context.timers();
            types.add("unit", Unit.class, Unit.Settings.class, (own, settings) -> new Unit(own, settings, shared));
            timers.start(TimerSpec.every(Duration.ofMillis(50)), timer -> spawn());
            timers.start(TimerSpec.after(Duration.ofMillis(60)), timer -> {
                context.onFrameStart(() -> score.points++);
                context.publish(Score.class, score);
            });
            timers.start(
                    TimerSpec.after(Duration.ofMillis(300)),
                    timer -> world.level("far").load());
        }

        private void spawn() {
            world.spawn(world.template("unit"));
            world.spawn(ActorSpec.of("made")
                    .with(types.spec(new Unit.Settings(score.points % 7, List.of(new Vector3f(2)))))
                    .withUniqueName());
            Unit first = world.actor("a").component(Unit.class);
            world.spawn(ActorSpec.of("copy")
                    .with(ComponentSpec.of("unit", Unit.class, own -> new Unit(own, first.settings, score))));
            world.spawn(ActorSpec.of("plain")
                    .with(ComponentSpec.of(
                                    "unit", Unit.class, (ComponentFactory) own -> new Unit(own, first.settings, score))
                            .ticking(TickSpec.in(TickGroup.POST_PHYSICS).everyFrames(2))));
        }
    }

    /** Its constructor does much that must not happen twice. */
    static final class Meddler implements Component {
        private final Actor target;
        private final Actor helper;
        private final float first;
        private int begins;

        Meddler(ComponentContext context) {
            context.actor().setPosition(context.actor().position(new Vector3f()).add(1, 0, 0));
            helper = context.world()
                    .spawn(ActorSpec.of("helper").childOf(context.actor().name()));
            first = context.random().nextFloat();
            context.timers()
                    .start(
                            TimerSpec.after(Duration.ofMillis(20)),
                            timer -> context.world().actor("target").destroy());
            target = context.world().actor("target");
        }

        @Override
        public void begin() {
            begins++;
        }
    }

    static final class Mourner implements Component {
        private final ComponentContext context;
        Actor dead;
        Note removed;
        TickHandle unregistered;
        TimerHandle finished;
        TickLevel unloaded;

        Mourner(ComponentContext context) {
            this.context = context;
        }

        @Override
        public void begin() {
            ComponentSpec note = ComponentSpec.of("note", Note.class, Note::new);
            dead = context.world()
                    .spawn(ActorSpec.of("a")
                            .at(new Vector3f(1, 2, 3))
                            .childOf("a")
                            .with(note));
            dead.component(Note.class).text = "last words";
            dead.destroy();
            removed = (Note) context.actor().addComponent(note);
            context.actor().removeComponent(removed);
            unregistered =
                    context.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS).named("gone"), tick -> {});
            unregistered.unregister();
            finished = context.timers().start(TimerSpec.nextFrame(), timer -> {});
            unloaded = context.service(TickLevels.class).newCollection("own").newLevel("gone");
            unloaded.unload();
        }
    }

    static final class Note implements Component {
        final ComponentContext context;
        String text;

        Note(ComponentContext context) {
            this.context = context;
        }

        @Override
        public boolean isRemovable() {
            return true;
        }
    }

    static final class Shown implements Component {
        private final ComponentContext context;
        transient int fromFactory;
        transient int fromBegin;
        TickHandle later;

        Shown(ComponentContext context) {
            this.context = context;
            context.presentations().register(TickSpec.in(TickGroup.PRE_PHYSICS), (TickFunction) tick -> fromFactory++);
        }

        @Override
        public void begin() {
            later = context.presentations().register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> fromBegin++);
        }
    }

    static final class Jumper implements Component, TickFunction {
        private final Actions actions;
        private long presses;

        Jumper(ComponentContext context) {
            actions = context.service(Actions.class);
        }

        @Override
        public void tick(TickContext tick) {
            actions.declare("jump", ActionKind.BUTTON, "key.SPACE");
            presses += actions.player(0).pressCount("jump") + actions.player(1).pressCount("jump");
        }
    }

    static final class Fussy implements Component {
        boolean refuses;

        @Override
        public void afterRestore() {
            if (refuses) {
                throw new IllegalStateException("not this one");
            }
        }
    }

    record Born(long frame) implements Component {}

    static final class Planner implements Component {
        final PriorityQueue<int[]> tasks = new PriorityQueue<>(Comparator.comparingInt(task -> task[0]));
        final Runnable cancel = tasks::clear;
        final List<Runnable> onHit = List.of(cancel);
        int done;
        final Runnable finish = () -> done++;

        Planner(ComponentContext unused) {
            tasks.addAll(List.of(new int[] {2}, new int[] {1}));
        }
    }

    static final class Killer implements Component {
        final ComponentContext context;
        Actor victim;
        Runnable trophy;

        Killer(ComponentContext context) {
            this.context = context;
        }

        @Override
        public void begin() {
            victim = context.world()
                    .spawn(ActorSpec.of("victim").with(ComponentSpec.of("planner", Planner.class, Planner::new)));
            victim.component(Planner.class).done = 4;
            victim.destroy();
        }
    }

    @Test
    void whatOnlyItsConstructorCanMakeDoesNotKeepADestroyedActorFromLoading() {
        Games.assertGoesOn(
                Games.withComponent(Killer.class, Killer::new),
                1,
                engine -> assertThat(
                                Games.component(engine, Killer.class).victim.component(Planner.class).done)
                        .isEqualTo(4));
    }

    @Test
    void aPlainLambdaOfADestroyedActorWorksOnItsLoadedComponent() {
        try (Engine engine = Games.withComponent(Killer.class, Killer::new).get()) {
            engine.load(Games.throughFile(engine.save()));
            Planner planner = Games.component(engine, Killer.class).victim.component(Planner.class);

            planner.finish.run();

            assertThat(planner.done).isEqualTo(5);
        }
    }

    @Test
    void aPlainLambdaOfADestroyedActorIsRefusedIfTheLivingHoldItToo() {
        try (Engine engine = Games.withComponent(Killer.class, Killer::new).get()) {
            Killer killer = Games.component(engine, Killer.class);
            killer.trophy = killer.victim.component(Planner.class).cancel;

            assertThatThrownBy(engine::save).hasMessageContainingAll("Killer.trophy", "not serializable");
        }
    }

    static final class Walker implements Component, TickFunction {
        private final Runnable walk;
        private int place;

        Walker(ComponentContext context) {
            walk = context.random().nextBoolean() ? () -> place++ : () -> place--;
        }

        @Override
        public void tick(TickContext tick) {
            walk.run();
        }
    }

    /** Each new actor has the dead one's name, and so a random stream of its own. */
    static final class Respawner implements Component, TickFunction {
        private final World world;

        Respawner(ComponentContext context) {
            world = context.service(World.class);
        }

        @Override
        public void tick(TickContext tick) {
            String name = "walker" + tick.frame() % 12;
            world.findActor(name).ifPresent(Actor::destroy);
            world.spawn(ActorSpec.of(name).with(ComponentSpec.of("walker", Walker.class, Walker::new)));
        }
    }

    @Test
    void aPlainLambdaThatTheRandomStreamHasChosenIsChosenAgain() {
        Games.assertGoesOn(
                Games.withComponent(Respawner.class, Respawner::new),
                30,
                engine -> assertThat(engine.world().components(Walker.class))
                        .anyMatch(walker -> walker.place > 0)
                        .anyMatch(walker -> walker.place < 0));
    }

    static final class Scores implements Component {
        static final List<String> NAMES = new ArrayList<>();
        static final Counter BEST = new Counter();
        static final Random DICE = new Random(1);
        static final StringBuilder TEXT = new StringBuilder();

        List<Object> held;
    }

    static final class Counter {
        int count;
    }

    @Test
    void aLoadThatFailsLateLeavesTheObjectsOfStaticFieldsAsTheyWere() {
        try (Engine engine =
                Games.withComponent(Fussy.class, context -> new Fussy()).get()) {
            Actor holder = engine.world()
                    .spawn(ActorSpec.of("holder")
                            .with(ComponentSpec.of("scores", Scores.class, context -> new Scores())));
            holder.component(Scores.class).held = List.of(Scores.NAMES, Scores.BEST, Scores.DICE, Scores.TEXT);
            Games.component(engine, Fussy.class).refuses = true;
            SavedGame saved = engine.save();
            Games.component(engine, Fussy.class).refuses = false;
            holder.destroy();
            engine.runFrames(1, 60);
            Scores.NAMES.add("late");
            Scores.BEST.count = 3;
            Scores.DICE.setSeed(2);
            Scores.TEXT.append("late");

            assertThatThrownBy(() -> engine.load(saved)).hasMessageContaining("not this one");

            assertThat(Scores.NAMES).containsExactly("late");
            assertThat(Scores.BEST.count).isEqualTo(3);
            assertThat(Scores.DICE.nextLong()).isEqualTo(new Random(2).nextLong());
            assertThat(Scores.TEXT).hasToString("late");
        }
    }

    @Test
    void aLoadThatFailsLateDeclaresNoAction() {
        Supplier<Engine> game = Games.withComponent(Fussy.class, context -> new Fussy());
        try (Engine saved = game.get();
                Engine running = game.get()) {
            saved.service(Actions.class).declare("jump", ActionKind.BUTTON, "key.SPACE");
            Games.component(saved, Fussy.class).refuses = true;

            assertThatThrownBy(() -> running.load(saved.save())).hasMessageContaining("not this one");

            running.runFrames(1, 60);
            running.service(Actions.class).declare("jump", ActionKind.AXIS, "key.W");
            running.service(InputFeed.class).press(Key.W);
            running.runFrames(1, 60);
            assertThat(running.service(Actions.class).player(0).axis("jump")).isOne();
        }
    }

    @Test
    void lambdasThatAreNotSerializableComeFromInstallAndFromTheFactory() {
        Games.assertGoesOn(
                () -> Games.builder(Games.ONE_ACTOR, new Released()).build(),
                5,
                engine ->
                        assertThat(engine.service(IntSupplier.class).getAsInt()).isEqualTo(2));
    }

    @Test
    void componentsFromTheSceneAndFromCodeShareWhatTheySharedWithLaterOnes() {
        Games.assertGoesOn(
                () -> Games.builder(SPAWNING, new Spawning()).build(),
                10,
                engine -> assertThat(engine.service(Score.class).points).isPositive());
    }

    @Test
    void theCosmeticChildrenOfTemplatesAreMadeAgain() {
        try (Engine engine = Games.builder(SPAWNING, new Spawning()).build()) {
            engine.runFrames(19, 60);
            SavedGame saved = engine.save();
            engine.runFrames(1, 60);
            List<String> expected = cosmeticNames(engine);
            engine.runFrames(10, 60);

            engine.load(saved);
            engine.runFrames(1, 60);

            assertThat(cosmeticNames(engine))
                    .contains("late/glow", "unit/glow")
                    .containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    @Test
    void whatAFactoryDoesAgainIsUndoneAndOneThatThrowsIsNotNeeded() {
        String scene = Games.ONE_ACTOR.replace("'actors': [", "'actors': [ { 'name': 'target' },");
        Plugin plugin = context -> context.service(ComponentTypes.class).add("it", Meddler.class, Meddler::new);
        for (int frames : new int[] {1, 5}) {
            Games.assertGoesOn(() -> Games.builder(scene, plugin).build(), frames, engine -> {
                Meddler meddler = Games.component(engine, Meddler.class);
                assertThat(meddler.begins).isOne();
                assertThat(meddler.target.isAlive()).isEqualTo(frames == 1);
                assertThat(engine.world().actor("a").children()).containsExactly(meddler.helper);
            });
        }
    }

    @Test
    void whatHasEndedComesBackAsEnded() {
        Games.assertGoesOn(Games.withComponent(Mourner.class, Mourner::new), 2, engine -> {
            Mourner mourner = Games.component(engine, Mourner.class);
            assertThat(mourner.dead.isAlive()).isFalse();
            assertThat(mourner.dead.name()).isEqualTo("a#1");
            assertThat(mourner.dead.position(new Vector3f())).isEqualTo(new Vector3f(1, 2, 3));
            assertThat(mourner.dead.component(Note.class).text).isEqualTo("last words");
            assertThat(mourner.dead.component(Note.class).context.actor()).isSameAs(mourner.dead);
            assertThat(engine.world().actor("a").children()).isEmpty();
            assertThatThrownBy(() -> mourner.removed.context.onMoved(() -> {}))
                    .hasMessageContaining("has been removed");
            assertThat(mourner.unregistered.isRegistered()).isFalse();
            assertThat(mourner.unregistered.name()).isEqualTo("a/it/gone");
            assertThat(mourner.finished.isActive()).isFalse();
            assertThat(mourner.unloaded.isVisible()).isFalse();
        });
    }

    @Test
    void eachPresentationFunctionRunsOnceAfterALoad() {
        try (Engine engine = Games.withComponent(Shown.class, Shown::new).get()) {
            Shown old = Games.component(engine, Shown.class);

            engine.load(engine.save());
            engine.load(engine.save());
            engine.runFrames(2, 60);

            Shown shown = Games.component(engine, Shown.class);
            assertThat(List.of(old.fromFactory, old.fromBegin, shown.fromFactory, shown.fromBegin))
                    .containsExactly(0, 0, 2, 2);
            assertThat(shown.later.isRegistered()).isTrue();
        }
    }

    @Test
    void heldControlsAndActionsThatWereDeclaredLateComeBack() {
        Supplier<Engine> game = Games.withComponent(Jumper.class, Jumper::new);
        try (Engine unbroken = game.get();
                Engine loaded = game.get()) {
            unbroken.runFrames(1, 60);
            unbroken.service(InputFeed.class).press(Key.SPACE);
            unbroken.service(InputFeed.class).moveMouse(3, 4);
            unbroken.service(ActionFeed.class).press(1, "jump");
            unbroken.runFrames(1, 60);

            loaded.load(Games.throughFile(unbroken.save()));

            for (int frame = 0; frame < 3; frame++) {
                assertThat(loaded.digest()).isEqualTo(unbroken.digest());
                assertThat(loaded.service(Actions.class).player(1).isDown("jump"))
                        .isTrue();
                Stream.of(unbroken, loaded).forEach(engine -> engine.runFrames(1, 60));
            }
        }
    }

    @Test
    void aComponentCanBeARecord() {
        Games.assertGoesOn(
                Games.withComponent(
                        Born.class,
                        context -> new Born(context.service(TickControl.class).frame())),
                3,
                engine -> assertThat(engine.world().components(Born.class)).containsExactly(new Born(0)));
    }

    private static List<String> cosmeticNames(Engine engine) {
        return engine.service(Presentation.class).cosmeticWorld().actors().stream()
                .map(Actor::name)
                .toList();
    }
}
