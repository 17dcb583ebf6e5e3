package dev.detent.plugin.render.opengl;

import static java.util.Objects.requireNonNull;

import dev.detent.render.Light;
import dev.detent.render.ShadowMap;
import dev.detent.render.Snapshot;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import org.lwjgl.opengl.GL33C;

/** A linked pair of shaders, from resource files beside this class. */
final class Program {
    private final int id = GL33C.glCreateProgram();
    private final Map<String, Integer> locations = new HashMap<>();
    private final float[] matrix = new float[16];

    /** The fragment shader is its files one after another. */
    Program(String vertexFile, String... fragmentFiles) {
        attach(GL33C.GL_VERTEX_SHADER, vertexFile);
        attach(GL33C.GL_FRAGMENT_SHADER, fragmentFiles);
        GL33C.glLinkProgram(id);
        if (GL33C.glGetProgrami(id, GL33C.GL_LINK_STATUS) == GL33C.GL_FALSE) {
            throw new DriverException("Cannot link " + List.of(fragmentFiles) + ": " + GL33C.glGetProgramInfoLog(id));
        }
    }

    void use() {
        GL33C.glUseProgram(id);
    }

    void set(String name, int value) {
        GL33C.glUniform1i(location(name), value);
    }

    void set(String name, float value) {
        GL33C.glUniform1f(location(name), value);
    }

    void set(String name, Vector3fc value) {
        GL33C.glUniform3f(location(name), value.x(), value.y(), value.z());
    }

    void set(String name, Vector4fc value) {
        GL33C.glUniform4f(location(name), value.x(), value.y(), value.z(), value.w());
    }

    void set(String name, Matrix4fc value) {
        GL33C.glUniformMatrix4fv(location(name), false, value.get(matrix));
    }

    private int location(String name) {
        return locations.computeIfAbsent(name, unused -> GL33C.glGetUniformLocation(id, name));
    }

    private void attach(int stage, String... files) {
        StringBuilder source = new StringBuilder("#version 330 core\n");
        source.append("#define MAX_LIGHTS " + Snapshot.MAX_LIGHTS + "\n");
        source.append("#define MAX_SHADOW_MAPS " + Light.MAX_SHADOW_MAPS + "\n");
        source.append("#define SHADOW_BORDER " + ShadowMap.BORDER + ".0\n");
        for (String file : files) {
            source.append(read(file));
        }
        int shader = GL33C.glCreateShader(stage);
        GL33C.glShaderSource(shader, source);
        GL33C.glCompileShader(shader);
        if (GL33C.glGetShaderi(shader, GL33C.GL_COMPILE_STATUS) == GL33C.GL_FALSE) {
            throw new DriverException("Cannot compile " + List.of(files) + ": " + GL33C.glGetShaderInfoLog(shader));
        }
        GL33C.glAttachShader(id, shader);
        GL33C.glDeleteShader(shader);
    }

    private static String read(String file) {
        try (InputStream in = requireNonNull(Program.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
