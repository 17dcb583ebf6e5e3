package dev.detent.testkit.determinism;

import dev.detent.engine.Engine;
import dev.detent.engine.verify.RunVariant;
import org.jspecify.annotations.Nullable;

/** Shows each frame of one test engine to a watcher once, however many frames a call runs. For the test's thread. */
public final class FrameWatch {
    private final @Nullable EngineWatcher watcher;

    private Runnable afterFrame = () -> {};
    private volatile @Nullable Engine watched;
    private long shownFrame;
    private boolean advancing;

    /** An ordinary test has no watcher. */
    public FrameWatch(@Nullable EngineWatcher watcher) {
        this.watcher = watcher;
    }

    /** Call it once the engine is built. */
    public void start(Engine engine) {
        watched = engine;
        if (watcher != null) {
            afterFrame = watcher.watch(engine);
        }
    }

    /** Whether the frame that is running will be rolled back. Any thread may ask. */
    public boolean isInTrial() {
        Engine engine = watched;
        return engine != null && RunVariant.isInTrial(engine);
    }

    /** Makes a call that runs one frame and its presentation. */
    public void runOne(Engine engine, Runnable call) {
        if (watcher != null) {
            watcher.beforeFrames(engine);
        }
        shownFrame = engine.playedFrames();
        call.run();
        show(engine);
    }

    /** Makes a call that runs any number of frames. */
    public void runSeveral(Engine engine, Runnable call) {
        advancing = true;
        try {
            runOne(engine, call);
        } finally {
            advancing = false;
        }
    }

    /** For {@link Engine.Builder#onFrame}. */
    public void frameEnded(Engine engine) {
        if (advancing) {
            show(engine);
        }
    }

    private void show(Engine engine) {
        if (shownFrame != engine.playedFrames()) {
            shownFrame = engine.playedFrames();
            afterFrame.run();
        }
    }
}
