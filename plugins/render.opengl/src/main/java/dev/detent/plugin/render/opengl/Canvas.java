package dev.detent.plugin.render.opengl;

import dev.detent.plugin.InputException;
import dev.detent.render.Picture;
import org.joml.Vector3fc;
import org.lwjgl.opengl.GL33C;

/**
 * The multisampled target, in linear half floats, and the sRGB picture that it resolves to. A shader does the encoding,
 * because drivers may be off by one in theirs and an unlit colour must be exact.
 */
final class Canvas {
    private static final int WANTED_SAMPLES = 8;
    private static final long MAX_TOTAL_SAMPLES = 1 << 26;
    private static final int MULTISAMPLE = GL33C.GL_TEXTURE_2D_MULTISAMPLE;

    private final Program program = new Program("screen.vert", "resolve.frag");
    private final int noVertices = GL33C.glGenVertexArrays();
    private final int scene = GL33C.glGenFramebuffers();
    private final int sceneColor = GL33C.glGenTextures();
    private final int sceneDepth = GL33C.glGenTextures();
    private final int picture = GL33C.glGenFramebuffers();
    private final int pictureColor = GL33C.glGenRenderbuffers();
    private int width;
    private int height;
    private int samples;

    void begin(int newWidth, int newHeight, Vector3fc background) {
        if (newWidth != width || newHeight != height) {
            allocate(newWidth, newHeight);
        }
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, scene);
        GL33C.glViewport(0, 0, width, height);
        GL33C.glClearColor(background.x(), background.y(), background.z(), 1);
        GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT | GL33C.GL_DEPTH_BUFFER_BIT);
    }

    void resolve() {
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, picture);
        GL33C.glDisable(GL33C.GL_CULL_FACE);
        GL33C.glDisable(GL33C.GL_DEPTH_TEST);
        GL33C.glDisable(GL33C.GL_DITHER);
        program.use();
        program.set("samples", samples);
        GL33C.glBindTexture(MULTISAMPLE, sceneColor);
        GL33C.glBindVertexArray(noVertices);
        GL33C.glDrawArrays(GL33C.GL_TRIANGLES, 0, 3);
    }

    Picture read() {
        if (width == 0) {
            throw new IllegalStateException("Nothing has been drawn yet.");
        }
        int[] argb = new int[width * height];
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, picture);
        GL33C.glReadPixels(0, 0, width, height, GL33C.GL_BGRA, GL33C.GL_UNSIGNED_INT_8_8_8_8_REV, argb);
        return Picture.of(width, height, argb);
    }

    private void allocate(int newWidth, int newHeight) {
        int offered = Math.min(
                GL33C.glGetInteger(GL33C.GL_MAX_COLOR_TEXTURE_SAMPLES),
                GL33C.glGetInteger(GL33C.GL_MAX_DEPTH_TEXTURE_SAMPLES));
        int affordable = (int) Math.max(1, MAX_TOTAL_SAMPLES / ((long) newWidth * newHeight));
        int asked = Integer.highestOneBit(Math.min(WANTED_SAMPLES, Math.min(offered, affordable)));

        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, scene);
        GL33C.glBindTexture(MULTISAMPLE, sceneDepth);
        GL33C.glTexImage2DMultisample(MULTISAMPLE, asked, GL33C.GL_DEPTH_COMPONENT24, newWidth, newHeight, true);
        GL33C.glFramebufferTexture(GL33C.GL_FRAMEBUFFER, GL33C.GL_DEPTH_ATTACHMENT, sceneDepth, 0);
        GL33C.glBindTexture(MULTISAMPLE, sceneColor);
        GL33C.glTexImage2DMultisample(MULTISAMPLE, asked, GL33C.GL_RGBA16F, newWidth, newHeight, true);
        GL33C.glFramebufferTexture(GL33C.GL_FRAMEBUFFER, GL33C.GL_COLOR_ATTACHMENT0, sceneColor, 0);
        samples = Math.max(1, GL33C.glGetTexLevelParameteri(MULTISAMPLE, 0, GL33C.GL_TEXTURE_SAMPLES));
        requireComplete(newWidth, newHeight);

        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, picture);
        GL33C.glBindRenderbuffer(GL33C.GL_RENDERBUFFER, pictureColor);
        GL33C.glRenderbufferStorage(GL33C.GL_RENDERBUFFER, GL33C.GL_RGBA8, newWidth, newHeight);
        GL33C.glFramebufferRenderbuffer(
                GL33C.GL_FRAMEBUFFER, GL33C.GL_COLOR_ATTACHMENT0, GL33C.GL_RENDERBUFFER, pictureColor);
        requireComplete(newWidth, newHeight);
        width = newWidth;
        height = newHeight;
    }

    private static void requireComplete(int width, int height) {
        if (GL33C.glCheckFramebufferStatus(GL33C.GL_FRAMEBUFFER) != GL33C.GL_FRAMEBUFFER_COMPLETE) {
            throw new InputException("the OpenGL driver cannot draw a picture of " + width + "x" + height
                    + "; choose a smaller size, or the renderer \"software\"");
        }
    }
}
