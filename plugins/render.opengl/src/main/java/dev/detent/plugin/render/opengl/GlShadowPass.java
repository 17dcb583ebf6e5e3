package dev.detent.plugin.render.opengl;

import dev.detent.render.Draw;
import dev.detent.render.ShadowMap;
import dev.detent.render.Snapshot;
import dev.detent.render.gpu.StockShader;
import java.util.List;
import org.lwjgl.opengl.GL33C;

/** Draws a sun's shadow maps into the layers of one depth texture array, which stays bound to its texture unit. */
final class GlShadowPass {
    private static final int TARGET = GL33C.GL_TEXTURE_2D_ARRAY;

    private final GlShaderVariants programs = new GlShaderVariants(StockShader.SHADOW);
    private final int framebuffer = GL33C.glGenFramebuffers();
    private final int texture = GL33C.glGenTextures();
    private int size;
    private int layers;

    void draw(Snapshot snapshot, GlSceneResources resources) {
        List<ShadowMap> maps = snapshot.shadowMaps();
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
        for (int layer = 0; layer < maps.size(); layer++) {
            GL33C.glFramebufferTextureLayer(GL33C.GL_FRAMEBUFFER, GL33C.GL_DEPTH_ATTACHMENT, texture, 0, layer);
            GL33C.glClear(GL33C.GL_DEPTH_BUFFER_BIT);
            drawCasters(layer, snapshot.shadowDraws(), resources);
        }
    }

    private void drawCasters(int layer, List<Draw> draws, GlSceneResources resources) {
        int variant = -1;
        for (Draw draw : draws) {
            GlBatch batch = resources.batch(draw.batch());
            if (batch.casterVariant != variant) {
                variant = batch.casterVariant;
                GL33C.glUniform1i(GL33C.glGetUniformLocation(programs.use(variant), "shadowMap"), layer);
            }
            batch.material().bind();
            batch.draw(draw.first(), draw.count());
        }
    }

    private void allocate(int newSize, int newLayers) {
        size = newSize;
        layers = newLayers;
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + GlShaderVariants.SHADOW_UNIT);
        GL33C.glBindTexture(TARGET, texture);
        GL33C.glTexImage3D(
                TARGET,
                0,
                GL33C.GL_DEPTH_COMPONENT32F,
                size,
                size,
                layers,
                0,
                GL33C.GL_DEPTH_COMPONENT,
                GL33C.GL_FLOAT,
                0L);
        GL33C.glTexParameteri(TARGET, GL33C.GL_TEXTURE_MIN_FILTER, GL33C.GL_LINEAR);
        GL33C.glTexParameteri(TARGET, GL33C.GL_TEXTURE_COMPARE_MODE, GL33C.GL_COMPARE_REF_TO_TEXTURE);
    }
}
