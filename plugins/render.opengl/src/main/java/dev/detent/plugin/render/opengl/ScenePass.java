package dev.detent.plugin.render.opengl;

import dev.detent.assets.Material;
import dev.detent.render.Batch;
import dev.detent.render.Draw;
import dev.detent.render.Snapshot;
import dev.detent.render.gpu.StockShader;
import org.lwjgl.opengl.GL33C;

/** Draws the lit scene into the bound framebuffer. */
final class ScenePass {
    private final Programs programs = new Programs(StockShader.SURFACE);

    void draw(Snapshot snapshot, Geometry geometry) {
        boolean shadowed = !snapshot.shadowMaps().isEmpty();
        for (Draw draw : snapshot.draws()) {
            GpuBatch batch = geometry.of(draw.batch());
            GpuMaterial material = batch.material();
            programs.use(shadowed ? material.shadowedVariant : material.plainVariant);
            material.bind();
            setState(draw.batch());
            batch.draw(draw.first(), draw.count());
        }
        GL33C.glDepthMask(true);
    }

    private static void setState(Batch batch) {
        boolean blended = batch.material().alphaMode() == Material.AlphaMode.BLEND;
        GL33C.glFrontFace(batch.isMirrored() ? GL33C.GL_CW : GL33C.GL_CCW);
        GL33C.glDepthMask(!blended);
        set(GL33C.GL_BLEND, blended);
        set(GL33C.GL_CULL_FACE, !batch.material().isDoubleSided());
    }

    private static void set(int feature, boolean on) {
        if (on) {
            GL33C.glEnable(feature);
        } else {
            GL33C.glDisable(feature);
        }
    }
}
