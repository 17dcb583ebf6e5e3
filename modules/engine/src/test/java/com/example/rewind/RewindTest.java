package com.example.rewind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.engine.Engine;
import dev.detent.engine.GameSnapshot;
import dev.detent.engine.SavedGame;
import dev.detent.plugin.Data;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.plugin.RunControl;
import dev.detent.tick.PresentationOnly;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentSpec;
import dev.detent.world.Input;
import dev.detent.world.InputFeed;
import dev.detent.world.KeepPose;
import dev.detent.world.Key;
import dev.detent.world.Presentation;
import dev.detent.world.World;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("jdk")
class RewindTest {
    private static final TickSpec LAST = TickSpec.in(TickGroup.POST_UPDATE_WORK).on(TickClock.REAL);

    private final List<String> calls = new ArrayList<>();
    private final Engine engine = Engine.builder().workers(0).build();
    private final World world = engine.world();

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void aSpawnThatIsRewoundGetsTheSameIdNameAndRandomNumbersAgain() {
        ActorSpec shot = ActorSpec.of("shot").with(logger());
        world.spawn(shot);
        GameSnapshot before = engine.snapshot();
        Actor first = world.spawn(shot);
        long drawn = first.component(Logger.class).context.random().nextLong();

        engine.restore(before);
        Actor second = world.spawn(shot);

        assertThat(first.isAlive()).isFalse();
        assertThat(second).isNotSameAs(first);
        assertThat(List.of(second.id(), second.name())).isEqualTo(List.of(first.id(), "shot#1"));
        assertThat(second.component(Logger.class).context.random().nextLong()).isEqualTo(drawn);
    }

    @Test
    void aDeathThatIsRewoundLeavesTheActorWholeAndReferencesToItWorking() {
        Actor parent = world.spawn(ActorSpec.of("parent").at(new Vector3f(1, 2, 3)));
        Actor child = world.spawn(ActorSpec.of("child").childOf("parent").with(logger()));
        Logger logger = child.component(Logger.class);
        GameSnapshot before = engine.snapshot();
        parent.destroy();
        world.spawn(ActorSpec.of("other").at(new Vector3f(9)));
        engine.runFrames(2, 60);

        engine.restore(before);
        calls.clear();
        parent.setPosition(new Vector3f(4, 5, 6));
        engine.runFrames(1, 60);

        assertThat(world.actors()).containsExactly(parent, child);
        assertThat(world.components(Logger.class)).containsExactly(logger);
        assertThat(child.position(new Vector3f())).isEqualTo(new Vector3f(4, 5, 6));
        assertThat(calls).containsExactly("child ticks", "child presents");
    }

    @Test
    void aRestoreEndsWhatItRemovesWithNoListenerAndTellsWhatStays() {
        Actor old = world.spawn(ActorSpec.of("old").with(logger()));
        GameSnapshot before = engine.snapshot();
        old.attachTo(world.spawn(ActorSpec.of("new").with(logger())), KeepPose.WORLD);

        engine.restore(before);
        engine.runFrames(1, 60);

        assertThat(calls).containsExactly("new ends", "old is restored", "old ticks", "old presents");
        assertThat(old.parent()).isEmpty();
    }

    @Test
    void aComponentThatThrowsDoesNotLeaveARestoreHalfDone() {
        GameSnapshot before = engine.snapshot();
        String digest = engine.digest();
        world.spawn(ActorSpec.of("bad").with(ComponentSpec.of("bad", Component.class, context -> new Component() {
            @Override
            public void end() {
                throw new IllegalStateException("no");
            }
        })));

        assertThatThrownBy(() -> engine.restore(before)).hasMessageContaining("\"bad/bad\" failed to end");
        assertThat(engine.digest()).isEqualTo(digest);
    }

    @Test
    void everyKindOfValueIsPutBackInPlace() {
        Values values = hold(new Values());
        values.random.nextGaussian();
        values.random.nextInt();
        String digest = engine.digest();
        GameSnapshot before = engine.snapshot();
        double gaussian = values.random.nextGaussian();
        long next = values.random.nextLong();

        values.changeEverything();
        engine.snapshot();
        engine.restore(before);

        assertThat(engine.digest()).isEqualTo(digest);
        assertThat(values.keyed).containsKey(new ArrayList<>(List.of(1)));
        assertThat(values.view).containsExactly("a");
        assertThat(values.heap.peek()).isEqualTo(1);
        assertThat(values.scratch).isEqualTo(1);
        assertThat(values.random.nextGaussian()).isEqualTo(gaussian);
        assertThat(values.random.nextLong()).isEqualTo(next);
    }

    @Test
    void snapshotsThatShareALargeArrayDoNotOverwriteEachOther() {
        int[] large = hold(new int[10_000]);
        GameSnapshot first = engine.snapshot();
        GameSnapshot second = engine.snapshot();
        large[5] = 1;
        engine.snapshot(first);
        large[5] = 2;
        engine.snapshot(first);

        engine.restore(second);
        assertThat(large[5]).isZero();
        engine.restore(first);
        assertThat(large[5]).isEqualTo(2);
    }

    @Test
    void aLongChainNeedsNoStack() {
        Link head = hold(new Link(null));
        for (int i = 0; i < 100_000; i++) {
            head.next = new Link(head.next);
        }
        Link second = head.next;
        GameSnapshot before = engine.snapshot();
        second.next = null;

        engine.restore(before);

        assertThat(Stream.iterate(head, Objects::nonNull, link -> link.next).count())
                .isEqualTo(100_001);
    }

    @Test
    void whatCannotBeCopiedIsRefusedWithItsFieldAndOnlyWhileItIsState() {
        Link link = hold(new Link(null));
        GameSnapshot reused = engine.snapshot();
        link.payload = List.of(new SplittableRandom());

        assertThatThrownBy(() -> engine.snapshot(reused))
                .hasMessageContaining("RewindTest$Link.payload holds a java.util.SplittableRandom")
                .hasMessageContaining("make the field transient");
        assertThatThrownBy(() -> engine.restore(reused)).hasMessageContaining("taking it has failed");

        link.payload = null;
        link.next = new Link(null);
        engine.snapshot(reused);
        link.next.payload = new Thread();
        link.next = null;
        engine.restore(engine.snapshot(reused));
        assertThat(link.next).isNull();
    }

    @Test
    void objectsThatTheStateHasDroppedAreLetGo() {
        Link link = hold(new Link(new Link(null)));
        WeakReference<Link> dropped = new WeakReference<>(link.next);
        GameSnapshot reused = engine.snapshot();
        for (int i = 0; i < 3_000; i++) {
            link.next = new Link(null);
            engine.snapshot(reused);
        }

        for (int i = 0; i < 20 && dropped.get() != null; i++) {
            System.gc();
        }
        assertThat(dropped.get()).isNull();
        assertThat(reused.frame()).isZero();
    }

    @Test
    void commandsAndOutsideWorkThatWaitAreNotLost() throws InterruptedException {
        InputFeed feed = engine.service(InputFeed.class);
        Executor executor = engine.service(TickControl.class).executor();
        feed.send("chat", Data.of("early"));
        GameSnapshot before = engine.snapshot();
        feed.send("chat", Data.of("late"));
        executor.execute(() -> calls.add("own"));
        Thread outside = new Thread(() -> executor.execute(() -> calls.add("outside")));
        outside.start();
        outside.join();

        engine.restore(before);
        engine.runFrames(1, 60);

        assertThat(engine.service(Input.class).commands("chat"))
                .map(Data::asString)
                .containsExactly("early", "late");
        assertThat(calls).containsExactly("outside");
    }

    @Test
    void aFieldGetsBackAValueThatIsNeverDigested() {
        Values values = hold(new Values());
        GameSnapshot before = engine.snapshot();
        values.map = Path.of("cellar.map");

        engine.restore(before);

        assertThat(values.map).isEqualTo(Path.of("hall.map"));
    }

    @Test
    void aComponentThatQuitsAsItEndsDoesNotQuitInARestoreOrALoad() {
        ActorSpec hero = ActorSpec.of("hero").with(ComponentSpec.of("hero", Hero.class, Hero::new));
        GameSnapshot before = engine.snapshot();
        SavedGame saved = engine.save();

        world.spawn(hero);
        engine.restore(before);
        world.spawn(hero);
        engine.load(saved);
        assertThat(engine.exitCode()).isEmpty();

        world.spawn(hero).destroy();
        assertThat(engine.exitCode()).hasValue(3);
    }

    @Test
    void pluginsHearOfARestoreInTheOrderOfInstallingEvenIfTheyAreNoState() {
        try (Engine game = Engine.builder()
                .workers(0)
                .plugin("a", new Listener("a", calls))
                .plugin("b", new Listener("b", calls))
                .plugin("c", new PresentingListener("c", calls))
                .build()) {
            game.restore(game.snapshot());
        }

        assertThat(calls).containsExactly("a", "b", "c");
    }

    @Test
    void componentsHearOfARestoreInTheOrderOfTheirActorsWhateverTheirClasses() {
        world.spawn(ActorSpec.of("a").with(logger()));
        world.spawn(ActorSpec.of("b").with(ComponentSpec.of("b", Component.class, context -> new Component() {
            @Override
            public void afterRestore() {
                calls.add("b is restored");
            }
        })));
        world.spawn(ActorSpec.of("c").with(logger()));
        GameSnapshot before = engine.snapshot();
        calls.clear();

        engine.restore(before);

        assertThat(calls).containsExactly("a is restored", "b is restored", "c is restored");
    }

    @Test
    void aPluginsPresentationFunctionsAreRewoundUnlessAPresentationOrTheProgramAddedThem() {
        try (Engine game = Engine.builder()
                .workers(0)
                .plugin("screens", new Screens(calls))
                .build()) {
            GameSnapshot atTitle = game.snapshot();
            game.service(Presentation.class).register(LAST, tick -> calls.add("program"));
            game.runFrames(2, 60);
            GameSnapshot atEnd = game.snapshot();
            game.restore(atTitle);
            game.runFrames(2, 60);
            game.restore(atEnd);

            calls.clear();
            game.runFrames(1, 60);
            assertThat(calls).containsExactlyInAnyOrder("game over", "menu", "program");

            game.restore(atTitle);
            game.service(TickControl.class).setPaused(true);
            calls.clear();
            game.runFrames(1, 60);
            assertThat(calls).containsExactlyInAnyOrder("title", "menu", "program");
        }
    }

    @Test
    void whatAPresentationHasDoneToAPluginsFunctionsIsNotUndone() {
        try (Engine game =
                Engine.builder().workers(0).plugin("splash", new Splash(calls)).build()) {
            GameSnapshot before = game.snapshot();
            game.runFrames(2, 60);
            calls.clear();

            game.restore(before);
            game.runFrames(1, 60);

            assertThat(calls).containsExactly("menu");
        }
    }

    @Test
    void aPresentationFunctionIsEnabledOrDisabledAsItWas() {
        Actor lamp = world.spawn(ActorSpec.of("lamp").with(logger()));
        TickHandle glow = lamp.component(Logger.class).presentation;
        GameSnapshot on = engine.snapshot();
        glow.setEnabled(false);
        GameSnapshot off = engine.snapshot();

        engine.restore(on);
        assertThat(glow.isEnabled()).isTrue();
        lamp.destroy();
        engine.restore(off);
        assertThat(glow.isRegistered()).isTrue();
        assertThat(glow.isEnabled()).isFalse();
    }

    @Test
    void aWaitingGaussianComesBackHoweverLongItHasWaited() {
        Random random = hold(new Random(7));
        random.nextGaussian();
        for (int i = 0; i < 17_000_000; i++) {
            random.nextInt();
        }
        GameSnapshot before = engine.snapshot();
        List<Double> drawn = List.of(random.nextGaussian(), random.nextGaussian());

        engine.restore(before);

        assertThat(List.of(random.nextGaussian(), random.nextGaussian())).isEqualTo(drawn);
    }

    @Test
    void aFrameThatHasFailedCanBeTakenBack() {
        Actor old = world.spawn(ActorSpec.of("old").with(logger()));
        GameSnapshot before = engine.snapshot();
        engine.runFrames(2, 60);
        String unbroken = engine.digest();
        engine.restore(before);
        world.spawn(ActorSpec.of("bad").with(ComponentSpec.of("bad", Component.class, context -> {
            context.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> {
                old.destroy();
                world.spawn(ActorSpec.of("new").with(logger()));
                throw new IllegalStateException("no");
            });
            return new Holder("");
        })));
        assertThatThrownBy(() -> engine.runFrames(1, 60)).hasRootCauseMessage("no");

        engine.restore(before);
        engine.runFrames(2, 60);

        assertThat(engine.digest()).isEqualTo(unbroken);
    }

    @Test
    void aSnapshotBelongsToItsEngine() {
        try (Engine other = Engine.builder().workers(0).build()) {
            assertThatThrownBy(() -> engine.restore(other.snapshot())).hasMessageContaining("another engine");
        }
    }

    private <T> T hold(T value) {
        world.spawn(
                ActorSpec.of("holder").with(ComponentSpec.of("holder", Holder.class, context -> new Holder(value))));
        return value;
    }

    private ComponentSpec logger() {
        return ComponentSpec.of("logger", Logger.class, context -> new Logger(context, calls));
    }

    private record Holder(Object value) implements Component {}

    private record Hero(ComponentContext context) implements Component {
        @Override
        public void end() {
            context.service(RunControl.class).quit(3);
        }
    }

    private static class Listener implements Plugin {
        private final String name;
        private final transient List<String> calls;

        Listener(String name, List<String> calls) {
            this.name = name;
            this.calls = calls;
        }

        @Override
        public void install(PluginContext context) {}

        @Override
        public void afterRestore() {
            calls.add(name);
        }
    }

    /** Its first frame swaps the title for the end, which opens a menu. */
    private static final class Screens implements Plugin {
        private final transient List<String> calls;
        private transient boolean menuIsOpen;

        Screens(List<String> calls) {
            this.calls = calls;
        }

        @Override
        public void install(PluginContext context) {
            TickHandle title = context.presentations().register(LAST, tick -> calls.add("title"));
            context.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> {
                title.unregister();
                context.presentations().register(LAST, shown -> showEnd(context));
                tick.self().unregister();
            });
        }

        private void showEnd(PluginContext context) {
            calls.add("game over");
            if (!menuIsOpen) {
                menuIsOpen = true;
                context.presentations().register(LAST, tick -> calls.add("menu"));
            }
        }
    }

    /** Its first presentation swaps the splash for the menu. */
    @PresentationOnly
    private record Splash(List<String> calls) implements Plugin {
        @Override
        public void install(PluginContext context) {
            TickHandle menu = context.presentations().register(LAST, tick -> calls.add("menu"));
            menu.setEnabled(false);
            context.presentations().register(LAST, tick -> {
                calls.add("splash");
                menu.setEnabled(true);
                tick.self().unregister();
            });
        }
    }

    @PresentationOnly
    private static final class PresentingListener extends Listener {
        PresentingListener(String name, List<String> calls) {
            super(name, calls);
        }
    }

    private static final class Link {
        Link next;
        Object payload;

        Link(Link next) {
            this.next = next;
        }
    }

    private static final class Logger implements Component, TickFunction {
        private final ComponentContext context;
        private final transient List<String> calls;
        private TickHandle presentation;

        Logger(ComponentContext context, List<String> calls) {
            this.context = context;
            this.calls = calls;
        }

        @Override
        public void begin() {
            context.onDestroyed(() -> log("is destroyed"));
            presentation =
                    context.presentations().register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> log("presents"));
        }

        @Override
        public void tick(TickContext tick) {
            log(presentation.isRegistered() ? "ticks" : "has lost its handle");
        }

        @Override
        public void afterRestore() {
            log("is restored");
        }

        @Override
        public void end() {
            log("ends");
        }

        private void log(String event) {
            calls.add(context.actor().name() + " " + event);
        }
    }

    private static final class Values {
        boolean flag;
        byte small = -1;
        short medium = -2;
        char letter = '\uffff';
        float zero = -0f;
        double wide = 1;
        long count = Long.MIN_VALUE;
        transient int scratch;
        String text = "a";
        Path map = Path.of("hall.map");
        final Random random = new Random(1);
        final Vector3f vector = new Vector3f();
        final Matrix4f matrix = new Matrix4f();
        final float[][] grid = new float[2][2];
        final List<String> list = new ArrayList<>(List.of("a"));
        final List<String> view = Collections.unmodifiableList(list);
        final List<String> fixed = Arrays.asList("a", "b");
        final List<Integer> key = new ArrayList<>(List.of(1));
        final Map<List<Integer>, String> keyed = new HashMap<>(Map.of(key, "one"));
        final Set<Key> keys = EnumSet.of(Key.A);
        final Set<String> linked = new LinkedHashSet<>(List.of("b", "a"));
        final PriorityQueue<Integer> heap = new PriorityQueue<>(List.of(3, 1, 2));
        final Optional<int[]> held = Optional.of(new int[1]);
        final AtomicReference<Vector3f> atomic = new AtomicReference<>(new Vector3f());
        final AtomicLong total = new AtomicLong();
        final StringBuilder builder = new StringBuilder("a");
        final BitSet bits = new BitSet();
        final IntSupplier counter = new AtomicInteger()::incrementAndGet;

        void changeEverything() {
            flag = true;
            small = 1;
            medium = 2;
            letter = 'a';
            zero = 0;
            wide = 2;
            count = 0;
            scratch = 1;
            text = "b";
            vector.set(1);
            matrix.translate(1, 2, 3);
            grid[1][1] = 1;
            grid[0] = null;
            list.add("b");
            fixed.set(0, "c");
            keyed.remove(key);
            key.add(2);
            keyed.put(key, "one");
            keys.add(Key.B);
            linked.remove("b");
            linked.add("b");
            heap.poll();
            held.orElseThrow()[0] = 1;
            atomic.getAndSet(null).set(1);
            total.set(1);
            builder.append("b");
            bits.set(70);
            counter.getAsInt();
        }
    }
}
