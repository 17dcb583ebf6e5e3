package dev.detent.benchmarks.render;

import dev.detent.benchmarks.harness.BenchmarkPicture;
import dev.detent.render.gpu.StockShader;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL33C;

/** The framebuffers that the stock shaders expect: linear half floats, and the sRGB picture that they resolve to. */
final class BareGlFramebuffers {
    private final int scene = GL33C.glGenFramebuffers();
    private final int picture = GL33C.glGenFramebuffers();
    private final int resolve;

    BareGlFramebuffers(int samples) {
        resolve = program(samples > 1 ? StockShader.RESOLVE : StockShader.ENCODE, samples);
        attach(picture, GL33C.GL_COLOR_ATTACHMENT0, GL33C.GL_RGBA8, 1);
        attach(scene, GL33C.GL_DEPTH_ATTACHMENT, GL33C.GL_DEPTH_COMPONENT24, samples);
        // It stays bound for the resolve.
        attach(scene, GL33C.GL_COLOR_ATTACHMENT0, GL33C.GL_RGBA16F, samples);
        GL33C.glViewport(0, 0, BenchmarkPicture.WIDTH, BenchmarkPicture.HEIGHT);
        GL33C.glDisable(GL33C.GL_DITHER);
    }

    static int program(StockShader shader, int variant) {
        int program = GL33C.glCreateProgram();
        for (StockShader.Stage stage : StockShader.Stage.values()) {
            int compiled = GL33C.glCreateShader(
                    stage == StockShader.Stage.VERTEX ? GL33C.GL_VERTEX_SHADER : GL33C.GL_FRAGMENT_SHADER);
            GL33C.glShaderSource(compiled, shader.openGlSource(stage, variant));
            GL33C.glCompileShader(compiled);
            GL33C.glAttachShader(program, compiled);
        }
        GL33C.glLinkProgram(program);
        return program;
    }

    void begin() {
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, scene);
        GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT | GL33C.GL_DEPTH_BUFFER_BIT);
    }

    void resolve() {
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, picture);
        GL33C.glUseProgram(resolve);
        GL33C.glDrawArrays(GL33C.GL_TRIANGLES, 0, 3);
    }

    /** The resolve has put the top row first. */
    BenchmarkPicture read() {
        ByteBuffer rows = BufferUtils.createByteBuffer(BenchmarkPicture.BYTES);
        GL33C.glReadPixels(
                0, 0, BenchmarkPicture.WIDTH, BenchmarkPicture.HEIGHT, GL33C.GL_RGBA, GL33C.GL_UNSIGNED_BYTE, rows);
        byte[] rgba = new byte[BenchmarkPicture.BYTES];
        rows.get(rgba);
        return new BenchmarkPicture(rgba);
    }

    private static void attach(int framebuffer, int attachment, int format, int samples) {
        int texture = GL33C.glGenTextures();
        int kind = samples > 1 ? GL33C.GL_TEXTURE_2D_MULTISAMPLE : GL33C.GL_TEXTURE_2D;
        GL33C.glBindTexture(kind, texture);
        if (samples > 1) {
            GL33C.glTexImage2DMultisample(kind, samples, format, BenchmarkPicture.WIDTH, BenchmarkPicture.HEIGHT, true);
        } else {
            int channels = attachment == GL33C.GL_DEPTH_ATTACHMENT ? GL33C.GL_DEPTH_COMPONENT : GL33C.GL_RGBA;
            GL33C.glTexImage2D(
                    kind, 0, format, BenchmarkPicture.WIDTH, BenchmarkPicture.HEIGHT, 0, channels, GL33C.GL_FLOAT, 0L);
            GL33C.glTexParameteri(kind, GL33C.GL_TEXTURE_MAX_LEVEL, 0);
        }
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, framebuffer);
        GL33C.glFramebufferTexture(GL33C.GL_FRAMEBUFFER, attachment, texture, 0);
    }
}
