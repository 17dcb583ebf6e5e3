package dev.detent.testkit;

import dev.detent.engine.Engine;
import dev.detent.plugin.InputException;
import dev.detent.testkit.determinism.FrameWatch;
import dev.detent.tick.TickAmbiguity;
import dev.detent.tick.TickFailedException;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentSpec;
import dev.detent.world.InputFeed;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A running engine that a test steps frame by frame. For the test's thread, which is its game thread. */
public final class TestEngine {
    /** The rate of a scene that leaves it to the display. */
    private static final int DISPLAY_HERTZ = 60;

    private final Engine engine;
    private final int hertz;
    private final List<String> warnings;
    private final List<TickLog> tickLogs;
    private final FrameWatch watch;

    TestEngine(Engine engine, List<String> warnings, List<TickLog> tickLogs, FrameWatch watch) {
        this.engine = engine;
        hertz = engine.rate().orElse(DISPLAY_HERTZ);
        this.warnings = warnings;
        this.tickLogs = tickLogs;
        this.watch = watch;
    }

    /**
     * Runs frames at the engine's rate. Each is followed by a presentation. It stops early once gameplay has asked to
     * quit, or a replay has ended.
     *
     * @throws TickFailedException at the end of a frame in which something threw
     */
    public TestEngine step(int frames) {
        if (frames < 0) {
            throw new IllegalArgumentException("Cannot step " + frames + " frames.");
        }
        for (int i = 0; i < frames && !engine.hasEnded(); i++) {
            watch.runOne(engine, () -> engine.runFrames(1, hertz));
        }
        return this;
    }

    /** Runs one frame for each delta, for example to simulate a hitch. */
    public TestEngine stepBy(Duration... deltas) {
        for (Duration delta : deltas) {
            watch.runOne(engine, () -> engine.runFrame(delta.toNanos()));
        }
        return this;
    }

    /**
     * Lets real time pass as a display would: for each duration, runs the frames that are due and then one blended
     * presentation.
     */
    public TestEngine advance(Duration... elapsed) {
        for (Duration time : elapsed) {
            watch.runSeveral(engine, () -> engine.advance(time.toNanos()));
        }
        return this;
    }

    /**
     * Runs the rest of the recording that {@link EngineSetup#replay} was given.
     *
     * @throws IllegalStateException if there is none
     */
    public TestEngine replayToEnd() {
        if (!engine.isReplay()) {
            throw new IllegalStateException("There is no recording to replay; see EngineSetup.replay.");
        }
        return step(Integer.MAX_VALUE);
    }

    /**
     * Runs frames until a condition holds, and fails if it still does not after {@code maxFrames}. Returns how many it
     * ran.
     */
    public int stepUntil(BooleanSupplier condition, int maxFrames) {
        int frames = 0;
        while (!condition.getAsBoolean()) {
            if (frames >= maxFrames || engine.hasEnded()) {
                throw new AssertionError("The condition did not hold after " + frames + " frames"
                        + (engine.exitCode().isPresent() ? ", when gameplay quit." : "."));
            }
            step(1);
            frames++;
        }
        return frames;
    }

    /** Where the test sends key, mouse and gamepad events, which the next frame sees. */
    public InputFeed input() {
        return engine.service(InputFeed.class);
    }

    /** Starts a log of every call to a tick function from now on. */
    public TickLog recordTicks() {
        TickLog log = new TickLog();
        tickLogs.add(log);
        return log;
    }

    /** The living actor with a name. If there is none, the test fails with the nearest name. */
    public Actor actor(String name) {
        try {
            return engine.world().actor(name);
        } catch (InputException e) {
            throw new AssertionError(e.getMessage(), e);
        }
    }

    /** A copy of an actor's simulated position. */
    public Vector3fc position(String actor) {
        return actor(actor).position(new Vector3f());
    }

    /** An actor's first component of a class or interface. If it has none, the test fails. */
    public <T> T component(String actor, Class<T> type) {
        try {
            return actor(actor).component(type);
        } catch (IllegalStateException e) {
            throw new AssertionError(e.getMessage(), e);
        }
    }

    /** Spawns an actor and returns a real context on it, for a component that the test builds and calls by hand. */
    public ComponentContext newContext(ActorSpec actor) {
        List<ComponentContext> contexts = new ArrayList<>();
        engine.world().spawn(actor.with(ComponentSpec.of("test", EmptyComponent.class, context -> {
            contexts.add(context);
            return new EmptyComponent();
        })));
        return contexts.get(0);
    }

    /**
     * Asserts that no two of the present tick functions have declarations that conflict, unless something orders them.
     * The failure lists the pairs. Call it again after frames that spawn actors or load levels.
     */
    public TestEngine assertNoAmbiguities() {
        List<TickAmbiguity> found = engine.plan().ambiguities();
        if (!found.isEmpty()) {
            throw new AssertionError(found.stream()
                    .map(TickAmbiguity::toString)
                    .collect(Collectors.joining("\n  ", "The tick order is ambiguous:\n  ", "")));
        }
        return this;
    }

    /** The warnings so far. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /**
     * The engine itself, for its world, services and state. Run frames through {@link #step}, or a {@link
     * DeterministicTest} cannot compare them.
     */
    public Engine engine() {
        return engine;
    }

    private static final class EmptyComponent implements Component {}
}
