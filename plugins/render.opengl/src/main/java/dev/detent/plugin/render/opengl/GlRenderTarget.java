package dev.detent.plugin.render.opengl;

import dev.detent.plugin.InputException;
import dev.detent.render.Picture;
import dev.detent.render.Snapshot;
import dev.detent.render.gpu.StockShader;
import org.joml.Vector3fc;
import org.lwjgl.opengl.GL33C;

/**
 * The two framebuffers of a frame: the scene's, in linear half floats and possibly multisampled, and the sRGB picture
 * that it is resolved into. The picture's first row is its top.
 */
final class GlRenderTarget {
    private final GlShaderVariants resolveShader = new GlShaderVariants(StockShader.RESOLVE);
    private final GlShaderVariants encodeShader = new GlShaderVariants(StockShader.ENCODE);
    private final int emptyVertexArray = GL33C.glGenVertexArrays();
    private final int sceneFramebuffer = GL33C.glGenFramebuffers();
    private final int pictureFramebuffer = GL33C.glGenFramebuffers();
    private final int pictureColor = GL33C.glGenRenderbuffers();
    private final int maxSamples = Math.min(
            GL33C.glGetInteger(GL33C.GL_MAX_COLOR_TEXTURE_SAMPLES),
            GL33C.glGetInteger(GL33C.GL_MAX_DEPTH_TEXTURE_SAMPLES));
    private final int depthFormat;
    private int sceneColor;
    private int sceneDepth;
    private int width;
    private int height;
    private int requestedSamples;
    private int samples;

    GlRenderTarget(int depthFormat) {
        this.depthFormat = depthFormat;
    }

    void begin(Snapshot snapshot) {
        int requested = Math.min(snapshot.samples(), maxSamples);
        if (snapshot.width() != width || snapshot.height() != height || requested != requestedSamples) {
            allocate(snapshot.width(), snapshot.height(), requested);
        }
        Vector3fc background = snapshot.background();
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, sceneFramebuffer);
        GL33C.glViewport(0, 0, width, height);
        GL33C.glClearColor(background.x(), background.y(), background.z(), 1);
        GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
    }

    void resolve() {
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, pictureFramebuffer);
        GL33C.glDisable(GL33C.GL_CULL_FACE);
        GL33C.glDisable(GL33C.GL_DEPTH_TEST);
        GL33C.glDisable(GL33C.GL_BLEND);
        (requestedSamples > 1 ? resolveShader : encodeShader).use(samples);
        GL33C.glBindVertexArray(emptyVertexArray);
        GL33C.glDrawArrays(GL33C.GL_TRIANGLES, 0, 3);
    }

    Picture read() {
        if (width == 0) {
            throw new IllegalStateException("Nothing has been drawn yet.");
        }
        int[] argb = new int[width * height];
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, pictureFramebuffer);
        GL33C.glReadPixels(0, 0, width, height, GL33C.GL_BGRA, GL33C.GL_UNSIGNED_INT_8_8_8_8_REV, argb);
        return Picture.of(width, height, argb);
    }

    private void allocate(int newWidth, int newHeight, int requested) {
        width = newWidth;
        height = newHeight;
        requestedSamples = requested;
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, sceneFramebuffer);
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + GlShaderVariants.SCENE_UNIT);
        GL33C.glDeleteTextures(new int[] {sceneDepth, sceneColor});
        sceneDepth = attach(GL33C.GL_DEPTH_ATTACHMENT, depthFormat, GL33C.GL_DEPTH_COMPONENT);
        // The colour texture is attached last, so that it stays bound for the resolve.
        sceneColor = attach(GL33C.GL_COLOR_ATTACHMENT0, GL33C.GL_RGBA16F, GL33C.GL_RGBA);
        requireComplete();
        samples = Math.max(1, GL33C.glGetInteger(GL33C.GL_SAMPLES));

        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, pictureFramebuffer);
        GL33C.glBindRenderbuffer(GL33C.GL_RENDERBUFFER, pictureColor);
        GL33C.glRenderbufferStorage(GL33C.GL_RENDERBUFFER, GL33C.GL_RGBA8, width, height);
        GL33C.glFramebufferRenderbuffer(
                GL33C.GL_FRAMEBUFFER, GL33C.GL_COLOR_ATTACHMENT0, GL33C.GL_RENDERBUFFER, pictureColor);
        requireComplete();
    }

    private int attach(int attachment, int format, int channels) {
        int texture = GL33C.glGenTextures();
        if (requestedSamples > 1) {
            GL33C.glBindTexture(GL33C.GL_TEXTURE_2D_MULTISAMPLE, texture);
            GL33C.glTexImage2DMultisample(
                    GL33C.GL_TEXTURE_2D_MULTISAMPLE, requestedSamples, format, width, height, true);
        } else {
            GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, texture);
            GL33C.glTexImage2D(GL33C.GL_TEXTURE_2D, 0, format, width, height, 0, channels, GL33C.GL_FLOAT, 0L);
            GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_MIN_FILTER, GL33C.GL_NEAREST);
        }
        GL33C.glFramebufferTexture(GL33C.GL_FRAMEBUFFER, attachment, texture, 0);
        return texture;
    }

    private void requireComplete() {
        if (GL33C.glCheckFramebufferStatus(GL33C.GL_FRAMEBUFFER) != GL33C.GL_FRAMEBUFFER_COMPLETE) {
            String size = width + "x" + height;
            width = 0;
            throw new InputException("the OpenGL driver cannot draw a picture of " + size
                    + "; choose a smaller size, or the renderer \"software\"");
        }
    }
}
