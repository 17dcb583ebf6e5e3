package dev.detent.benchmarks.harness;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import org.lwjgl.opengl.GL11C;

/** jMonkeyEngine with no app states, statistics or audio, whose frames a benchmark runs one by one. */
public abstract class JmeApplication extends SimpleApplication {
    private final CompletableFuture<Boolean> done = new CompletableFuture<>();
    private Runnable work = () -> {};

    protected JmeApplication() {
        super(new AppState[0]);
    }

    /** The engine owns its thread, so the work is done there, in place of its first frame. This waits for it. */
    protected final void runOnItsThread(int samples, Runnable task) {
        work = task;
        AppSettings wanted = new AppSettings(true);
        wanted.setResolution(BenchmarkPicture.WIDTH, BenchmarkPicture.HEIGHT);
        wanted.setRenderer(AppSettings.LWJGL_OPENGL33);
        wanted.setAudioRenderer(null);
        wanted.setSamples(samples > 1 ? samples : 0);
        wanted.setVSync(false);
        setSettings(wanted);
        setPauseOnLostFocus(false);
        start(JmeContext.Type.Display);
        done.join();
    }

    @Override
    public final void update() {
        if (!done.isDone()) {
            work.run();
            done.complete(true);
            stop();
        }
    }

    /** The stock handler would open a dialog and wait. */
    @Override
    public final void handleError(String message, Throwable cause) {
        done.completeExceptionally(new IllegalStateException(message, cause));
        stop();
    }

    /** Updates and draws the scene, and waits until the driver has finished. */
    public final void frame() {
        super.update();
        renderer.postFrame();
        GL11C.glFinish();
    }

    /** The last frame. */
    public final BenchmarkPicture picture() {
        ByteBuffer rows = BufferUtils.createByteBuffer(BenchmarkPicture.BYTES);
        renderer.readFrameBuffer(null, rows);
        return BenchmarkPicture.fromBottomUp(rows);
    }
}
