package dev.detent.plugin.render.opengl;

import dev.detent.render.Batch;
import dev.detent.render.ShadowMap;
import java.util.List;
import org.lwjgl.opengl.GL33C;

/** Draws a sun's shadow maps into the layers of one depth texture, which stays bound to {@link #TEXTURE_UNIT}. */
final class ShadowPass {
    static final int TEXTURE_UNIT = 1;

    private static final int LAYERS = GL33C.GL_TEXTURE_2D_ARRAY;

    private final Program program = new Program("mesh.vert", "surface.glsl", "shadow.frag");
    private final int framebuffer = GL33C.glGenFramebuffers();
    private final int texture = GL33C.glGenTextures();
    private int size;
    private int layers;

    ShadowPass() {
        allocate(1, 1);
    }

    void draw(List<ShadowMap> maps, List<Batch> batches, Geometry geometry) {
        if (maps.isEmpty()) {
            return;
        }
        if (maps.get(0).size() != size || maps.size() > layers) {
            allocate(maps.get(0).size(), maps.size());
        }
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, framebuffer);
        GL33C.glDrawBuffer(GL33C.GL_NONE);
        GL33C.glReadBuffer(GL33C.GL_NONE);
        GL33C.glViewport(0, 0, size, size);
        GL33C.glDisable(GL33C.GL_CULL_FACE);
        program.use();
        for (int layer = 0; layer < maps.size(); layer++) {
            GL33C.glFramebufferTextureLayer(GL33C.GL_FRAMEBUFFER, GL33C.GL_DEPTH_ATTACHMENT, texture, 0, layer);
            GL33C.glClear(GL33C.GL_DEPTH_BUFFER_BIT);
            program.set("viewProjection", maps.get(layer).viewProjection());
            geometry.draw(batches, program, batch -> {});
        }
    }

    private void allocate(int newSize, int newLayers) {
        size = newSize;
        layers = newLayers;
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + TEXTURE_UNIT);
        GL33C.glBindTexture(LAYERS, texture);
        GL33C.glTexImage3D(
                LAYERS,
                0,
                GL33C.GL_DEPTH_COMPONENT32F,
                size,
                size,
                layers,
                0,
                GL33C.GL_DEPTH_COMPONENT,
                GL33C.GL_FLOAT,
                0L);
        GL33C.glTexParameteri(LAYERS, GL33C.GL_TEXTURE_MIN_FILTER, GL33C.GL_LINEAR);
        GL33C.glTexParameteri(LAYERS, GL33C.GL_TEXTURE_COMPARE_MODE, GL33C.GL_COMPARE_REF_TO_TEXTURE);
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0);
    }
}
