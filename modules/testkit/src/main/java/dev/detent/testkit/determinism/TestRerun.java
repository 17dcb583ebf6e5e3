package dev.detent.testkit.determinism;

import dev.detent.engine.Engine;
import dev.detent.engine.verify.GameRerun;
import dev.detent.engine.verify.RunVariant;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Runs a test again, to look at one of its engines, and stops the test once it has seen enough. For the test's thread.
 */
final class TestRerun implements GameRerun {
    private final Consumer<EngineWatcher> test;
    private final int engineIndex;
    private final long firstFrame;

    /** Unwinds the test. It is an error, so that the test's own code does not catch it. */
    private static final class Stopped extends Error {
        private static final long serialVersionUID = 1;
    }

    /**
     * {@code test} runs the test with a watcher, and ignores what it throws. Engines count from 0 as the test starts
     * them.
     */
    TestRerun(Consumer<EngineWatcher> test, int engineIndex, long firstFrame) {
        this.firstFrame = firstFrame;
        this.test = test;
        this.engineIndex = engineIndex;
    }

    @Override
    public long firstFrame() {
        return firstFrame;
    }

    @Override
    public void run(RunVariant variant, Predicate<Engine> goOn) {
        test.accept(new EngineWatcher() {
            private int engines;
            private boolean stopped;
            private @Nullable Engine watched;

            @Override
            public void applyVariant(Engine.Builder builder) {
                variant.applyTo(builder);
            }

            @Override
            public Runnable watch(Engine engine) {
                variant.applyTo(engine);
                if (engines++ == engineIndex) {
                    watched = engine;
                }
                look(engine);
                return () -> look(engine);
            }

            @Override
            public void beforeFrames(Engine engine) {
                look(engine);
            }

            private void look(Engine engine) {
                if (engine.equals(watched) && (stopped || !goOn.test(engine))) {
                    stopped = true;
                    throw new Stopped();
                }
            }
        });
    }
}
