package dev.detent.plugin.render.opengl;

import dev.detent.render.Picture;
import dev.detent.render.Renderer;
import dev.detent.render.Snapshot;
import dev.detent.render.gpu.ShaderInputs;
import java.util.function.Consumer;
import org.lwjgl.opengl.GL33C;

/** One frame is the uploads, the shadow, scene and overlay passes, the resolve, and in a window the showing. */
final class OpenGlRenderer implements Renderer {
    private final Context context;
    private final StreamBuffer frameBlock = new StreamBuffer(GL33C.GL_UNIFORM_BUFFER);
    private final Geometry geometry;
    private final ShadowPass shadows = new ShadowPass();
    private final ScenePass scene = new ScenePass();
    private final OverlayPass overlay = new OverlayPass();
    private final Canvas canvas = new Canvas(scene.depthFormat());

    /** The context must be current. */
    OpenGlRenderer(Context context, Consumer<String> warnings) {
        this.context = context;
        geometry = new Geometry(warnings);
        GL33C.glDisable(GL33C.GL_DITHER);
        GL33C.glBlendFunc(GL33C.GL_SRC_ALPHA, GL33C.GL_ONE_MINUS_SRC_ALPHA);
        GL33C.glBindBufferBase(GL33C.GL_UNIFORM_BUFFER, Programs.FRAME_BLOCK, frameBlock.name());
    }

    @Override
    public void draw(Snapshot snapshot) {
        context.run(() -> drawFrame(snapshot));
    }

    @Override
    public void finish() {
        context.run(GL33C::glFinish);
    }

    @Override
    public Picture read() {
        return context.call(canvas::read);
    }

    @Override
    public int residentObjects() {
        return geometry.objects();
    }

    @Override
    public long uploadedBytes() {
        return geometry.uploadedBytes();
    }

    @Override
    public void close() {
        context.close();
    }

    private void drawFrame(Snapshot snapshot) {
        frameBlock.write(ShaderInputs.floatsPerFrame(), floats -> ShaderInputs.writeFrame(snapshot, floats));
        geometry.update(snapshot.batches());
        GL33C.glEnable(GL33C.GL_DEPTH_TEST);
        shadows.draw(snapshot, geometry);
        canvas.begin(snapshot);
        scene.draw(snapshot, geometry);
        overlay.draw(snapshot.overlay());
        canvas.resolve();
        context.show(snapshot.width(), snapshot.height());
        geometry.sweep();
        int error = GL33C.glGetError();
        if (error != GL33C.GL_NO_ERROR) {
            throw new DriverException(
                    error == GL33C.GL_OUT_OF_MEMORY
                            ? "The OpenGL driver ran out of memory."
                            : "The OpenGL driver reported error 0x" + Integer.toHexString(error) + ".");
        }
    }
}
