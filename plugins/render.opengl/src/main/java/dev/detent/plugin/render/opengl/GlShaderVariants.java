package dev.detent.plugin.render.opengl;

import dev.detent.render.gpu.StockShader;
import dev.detent.render.gpu.TextureSlot;
import java.util.Arrays;
import org.lwjgl.opengl.GL33C;

/** The OpenGL programs of one stock shader. Each variant is linked at first use, with fixed binding points. */
final class GlShaderVariants {
    static final int FRAME_BLOCK = 0;
    static final int MATERIAL_BLOCK = 1;
    static final int SCENE_UNIT = 0;
    static final int SHADOW_UNIT = 1;
    static final int POSES_UNIT = 2;
    static final int DEFORMATION_UNIT = 3;
    static final int OCCLUSION_UNIT = 4;

    private static final int FIRST_MATERIAL_UNIT = 5;

    private final StockShader shader;
    private int[] byVariant = {};

    GlShaderVariants(StockShader shader) {
        this.shader = shader;
    }

    static int textureUnit(TextureSlot slot) {
        return FIRST_MATERIAL_UNIT + slot.ordinal();
    }

    /** Makes a variant the current program, and returns its OpenGL name. */
    int use(int variant) {
        if (variant >= byVariant.length) {
            byVariant = Arrays.copyOf(byVariant, variant + 1);
        }
        if (byVariant[variant] == 0) {
            byVariant[variant] = link(variant);
        }
        GL33C.glUseProgram(byVariant[variant]);
        return byVariant[variant];
    }

    private int link(int variant) {
        int program = GL33C.glCreateProgram();
        attach(program, GL33C.GL_VERTEX_SHADER, shader.openGlSource(StockShader.Stage.VERTEX, variant));
        attach(program, GL33C.GL_FRAGMENT_SHADER, shader.openGlSource(StockShader.Stage.FRAGMENT, variant));
        GL33C.glLinkProgram(program);
        if (GL33C.glGetProgrami(program, GL33C.GL_LINK_STATUS) == GL33C.GL_FALSE) {
            throw new GlDriverException("Cannot link the shader " + shader + ": " + GL33C.glGetProgramInfoLog(program));
        }
        GL33C.glUseProgram(program);
        bindBlock(program, "Frame", FRAME_BLOCK);
        bindBlock(program, "Material", MATERIAL_BLOCK);
        GL33C.glUniform1i(GL33C.glGetUniformLocation(program, "scene"), SCENE_UNIT);
        GL33C.glUniform1i(GL33C.glGetUniformLocation(program, "shadowDepths"), SHADOW_UNIT);
        GL33C.glUniform1i(GL33C.glGetUniformLocation(program, "poses"), POSES_UNIT);
        GL33C.glUniform1i(GL33C.glGetUniformLocation(program, "deformation"), DEFORMATION_UNIT);
        GL33C.glUniform1i(GL33C.glGetUniformLocation(program, "occlusionTexture"), OCCLUSION_UNIT);
        for (TextureSlot slot : TextureSlot.values()) {
            GL33C.glUniform1i(GL33C.glGetUniformLocation(program, slot.samplerName()), textureUnit(slot));
        }
        return program;
    }

    private void attach(int program, int stage, String source) {
        int compiled = GL33C.glCreateShader(stage);
        GL33C.glShaderSource(compiled, source);
        GL33C.glCompileShader(compiled);
        if (GL33C.glGetShaderi(compiled, GL33C.GL_COMPILE_STATUS) == GL33C.GL_FALSE) {
            throw new GlDriverException(
                    "Cannot compile the shader " + shader + ": " + GL33C.glGetShaderInfoLog(compiled));
        }
        GL33C.glAttachShader(program, compiled);
        GL33C.glDeleteShader(compiled);
    }

    private static void bindBlock(int program, String name, int binding) {
        int index = GL33C.glGetUniformBlockIndex(program, name);
        if (index != GL33C.GL_INVALID_INDEX) {
            GL33C.glUniformBlockBinding(program, index, binding);
        }
    }
}
