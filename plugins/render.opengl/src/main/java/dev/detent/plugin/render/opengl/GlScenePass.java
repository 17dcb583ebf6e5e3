package dev.detent.plugin.render.opengl;

import dev.detent.assets.Material;
import dev.detent.render.Batch;
import dev.detent.render.Draw;
import dev.detent.render.Snapshot;
import dev.detent.render.gpu.StockShader;
import org.lwjgl.opengl.ARBClipControl;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;

/** Clears the bound framebuffer's depth, and draws the lit scene into it. */
final class GlScenePass {
    private final GlShaderVariants programs = new GlShaderVariants(StockShader.SURFACE);

    /** Reversed depth needs clip control. Without it, OpenGL maps each depth to z / 2 + 0.5, which loses precision. */
    private final boolean reversesDepth = GL.getCapabilities().GL_ARB_clip_control;

    /** The format of the depth buffer to draw with. */
    int depthFormat() {
        return reversesDepth ? GL33C.GL_DEPTH_COMPONENT32F : GL33C.GL_DEPTH_COMPONENT24;
    }

    void draw(Snapshot snapshot, GlSceneResources resources) {
        setDepthReversed(true);
        GL33C.glClear(GL33C.GL_DEPTH_BUFFER_BIT);
        boolean shadowed = !snapshot.shadowMaps().isEmpty();
        boolean anyJointMirrors = snapshot.poses().hasMirroringJoints();
        for (Draw draw : snapshot.draws()) {
            GlBatch batch = resources.batch(draw.batch());
            int variant = shadowed ? batch.shadowedVariant : batch.unshadowedVariant;
            boolean shaderCulls = anyJointMirrors && draw.batch().mesh().jointsPerVertex() > 0;
            if (shaderCulls) {
                variant = StockShader.withMirroringJoints(variant, draw.batch().material());
            }
            programs.use(reversesDepth ? StockShader.withReversedDepth(variant) : variant);
            batch.material().bind();
            setState(draw.batch(), shaderCulls);
            batch.draw(draw.first(), draw.count());
        }
        GL33C.glDepthMask(true);
        setDepthReversed(false);
    }

    private void setDepthReversed(boolean reversed) {
        if (reversesDepth) {
            ARBClipControl.glClipControl(
                    GL33C.GL_LOWER_LEFT,
                    reversed ? ARBClipControl.GL_ZERO_TO_ONE : ARBClipControl.GL_NEGATIVE_ONE_TO_ONE);
            GL33C.glDepthFunc(reversed ? GL33C.GL_GREATER : GL33C.GL_LESS);
            GL33C.glClearDepth(reversed ? 0 : 1);
        }
    }

    private static void setState(Batch batch, boolean shaderCulls) {
        boolean blended = batch.material().alphaMode() == Material.AlphaMode.BLEND;
        GL33C.glFrontFace(batch.isMirrored() ? GL33C.GL_CW : GL33C.GL_CCW);
        GL33C.glDepthMask(!blended);
        setEnabled(GL33C.GL_BLEND, blended);
        setEnabled(GL33C.GL_CULL_FACE, !batch.material().isDoubleSided() && !shaderCulls);
    }

    private static void setEnabled(int feature, boolean on) {
        if (on) {
            GL33C.glEnable(feature);
        } else {
            GL33C.glDisable(feature);
        }
    }
}
