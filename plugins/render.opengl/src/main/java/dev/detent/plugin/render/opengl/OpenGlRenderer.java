package dev.detent.plugin.render.opengl;

import dev.detent.render.Picture;
import dev.detent.render.Renderer;
import dev.detent.render.ShadowMap;
import dev.detent.render.Snapshot;
import java.util.List;
import org.lwjgl.opengl.GL33C;

/** One frame is the shadow pass, the scene pass and the resolve. */
final class OpenGlRenderer implements Renderer {
    private final EglContext context;
    private final Geometry geometry = new Geometry();
    private final ShadowPass shadows = new ShadowPass();
    private final ScenePass scene = new ScenePass();
    private final Canvas canvas = new Canvas();

    /** The context must be current. */
    OpenGlRenderer(EglContext context) {
        this.context = context;
    }

    @Override
    public void draw(Snapshot snapshot) {
        context.run(() -> {
            List<ShadowMap> maps = snapshot.lights().isEmpty()
                    ? List.of()
                    : snapshot.lights().get(0).shadowMaps();
            geometry.prepare(snapshot.batches());
            GL33C.glEnable(GL33C.GL_DEPTH_TEST);
            shadows.draw(maps, snapshot.batches(), geometry);
            canvas.begin(snapshot.width(), snapshot.height(), snapshot.background());
            scene.draw(snapshot, maps, geometry);
            canvas.resolve();
            geometry.sweep();
            int error = GL33C.glGetError();
            if (error != GL33C.GL_NO_ERROR) {
                throw new DriverException(
                        error == GL33C.GL_OUT_OF_MEMORY
                                ? "The OpenGL driver ran out of memory."
                                : "The OpenGL driver reported error 0x" + Integer.toHexString(error) + ".");
            }
        });
    }

    @Override
    public Picture read() {
        return context.call(canvas::read);
    }

    @Override
    public void close() {
        context.close();
    }
}
