package dev.detent.plugin.render.opengl;

import dev.detent.render.Picture;
import dev.detent.render.Renderer;
import dev.detent.render.Snapshot;
import dev.detent.render.gpu.ShaderInputs;
import java.util.function.Consumer;
import org.lwjgl.opengl.GL33C;

/** Draws with OpenGL. A frame uploads changes, runs the shadow, scene and overlay passes, resolves, and presents. */
final class OpenGlRenderer implements Renderer {
    private final GlContext context;
    private final GlStreamBuffer frameBlock = new GlStreamBuffer(GL33C.GL_UNIFORM_BUFFER);
    private final GlSceneResources resources;
    private final GlShadowPass shadows = new GlShadowPass();
    private final GlScenePass scene = new GlScenePass();
    private final GlOverlayPass overlay = new GlOverlayPass();
    private final GlRenderTarget target = new GlRenderTarget(scene.depthFormat());

    /** The context must be current. */
    OpenGlRenderer(GlContext context, Consumer<String> warnings) {
        this.context = context;
        resources = new GlSceneResources(warnings);
        GL33C.glDisable(GL33C.GL_DITHER);
        GL33C.glBlendFunc(GL33C.GL_SRC_ALPHA, GL33C.GL_ONE_MINUS_SRC_ALPHA);
        GL33C.glBindBufferBase(GL33C.GL_UNIFORM_BUFFER, GlShaderVariants.FRAME_BLOCK, frameBlock.name());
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
        return context.call(target::read);
    }

    @Override
    public int residentObjects() {
        return resources.residentObjects();
    }

    @Override
    public long uploadedBytes() {
        return resources.uploadedBytes();
    }

    @Override
    public void close() {
        context.close();
    }

    private void drawFrame(Snapshot snapshot) {
        frameBlock.write(ShaderInputs.floatsPerFrame(), floats -> ShaderInputs.writeFrame(snapshot, floats));
        resources.update(snapshot);
        GL33C.glEnable(GL33C.GL_DEPTH_TEST);
        shadows.draw(snapshot, resources);
        target.begin(snapshot);
        scene.draw(snapshot, resources);
        overlay.draw(snapshot.overlay());
        target.resolve();
        context.present(snapshot.width(), snapshot.height());
        resources.sweep();
        int error = GL33C.glGetError();
        if (error != GL33C.GL_NO_ERROR) {
            throw new GlDriverException(
                    error == GL33C.GL_OUT_OF_MEMORY
                            ? "The OpenGL driver ran out of memory."
                            : "The OpenGL driver reported error 0x" + Integer.toHexString(error) + ".");
        }
    }
}
