package dev.detent.benchmarks.render;

import dev.detent.assets.Material;
import dev.detent.benchmarks.harness.BenchmarkPicture;
import dev.detent.render.Light;
import dev.detent.render.gpu.ShaderInputs;
import dev.detent.render.gpu.StockShader;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL33C;

/**
 * The lower bound for any engine: 48 bytes a cube, one upload and one instanced draw through Detent's own shaders, with
 * no actors and no culling.
 */
final class BareGlCubeRenderer implements CubeWallRenderer {
    private static final int FLOATS_PER_CUBE = 12;
    private static final int INDICES = 36;
    private static final int VERTEX_COLOR = 4;
    private static final int FIRST_ROW = 5;
    private static final int INSTANCE_COLOR = 8;

    private final BareGlFramebuffers framebuffers;
    private final int program;
    private final FloatBuffer transforms;
    private final Cube[] cubes;
    private final Matrix4x3f pose = new Matrix4x3f();
    private final Quaternionfc turn = new Quaternionf()
            .rotationAxis(CubeWallScene.TURN_RADIANS, CubeWallScene.TURN_AXIS_X, CubeWallScene.TURN_AXIS_Y, 0);
    private long frames;

    private record Cube(float x, float y, float swing, Quaternionf rotation) {}

    private BareGlCubeRenderer(CubeWallScene wall, int samples) {
        cubes = IntStream.range(0, wall.cubes())
                .mapToObj(i -> new Cube(wall.x(i), wall.y(i), CubeWallScene.swing(i), new Quaternionf()))
                .toArray(Cube[]::new);
        transforms = BufferUtils.createFloatBuffer(FLOATS_PER_CUBE * cubes.length);
        framebuffers = new BareGlFramebuffers(samples);
        Material material = Material.builder().roughness(0.5f).build();
        program = BareGlFramebuffers.program(StockShader.SURFACE, StockShader.surfaceVariant(material, false));
        FloatBuffer surface = BufferUtils.createFloatBuffer(ShaderInputs.floatsPerMaterial());
        ShaderInputs.writeMaterial(material, surface);
        bindBlock("Frame", 0, frameBlock(wall));
        bindBlock("Material", 1, surface);
        GL33C.glBindVertexArray(GL33C.glGenVertexArrays());
        bindMesh();
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, GL33C.glGenBuffers());
        for (int row = 0; row < 3; row++) {
            bindAttribute(FIRST_ROW + row, 4, FLOATS_PER_CUBE, 4L * row);
            GL33C.glVertexAttribDivisor(FIRST_ROW + row, 1);
        }
        GL33C.glVertexAttrib4f(VERTEX_COLOR, 1, 1, 1, 1);
        GL33C.glVertexAttrib4f(INSTANCE_COLOR, 1, 1, 1, 1);
        GL33C.glEnable(GL33C.GL_DEPTH_TEST);
        GL33C.glEnable(GL33C.GL_CULL_FACE);
    }

    static void runWith(CubeWallScene wall, int samples, Consumer<CubeWallRenderer> work) {
        BareEglContext.runIn(() -> work.accept(new BareGlCubeRenderer(wall, samples)));
    }

    @Override
    public void frame() {
        float lift = CubeWallScene.lift(++frames);
        for (int i = 0; i < cubes.length; i++) {
            Cube cube = cubes[i];
            pose.translationRotate(cube.x, cube.y + cube.swing * lift, 0, cube.rotation.mul(turn))
                    .getTransposed(FLOATS_PER_CUBE * i, transforms);
        }
        GL33C.glBufferData(GL33C.GL_ARRAY_BUFFER, transforms, GL33C.GL_STREAM_DRAW);
        framebuffers.begin();
        GL33C.glUseProgram(program);
        GL33C.glDrawElementsInstanced(GL33C.GL_TRIANGLES, INDICES, GL33C.GL_UNSIGNED_SHORT, 0, cubes.length);
        framebuffers.resolve();
        GL33C.glFinish();
    }

    @Override
    public BenchmarkPicture picture() {
        return framebuffers.read();
    }

    /** Laid out as in {@code frame.glsl}. */
    private static FloatBuffer frameBlock(CubeWallScene wall) {
        float distance = wall.distance();
        float aspect = (float) BenchmarkPicture.WIDTH / BenchmarkPicture.HEIGHT;
        FloatBuffer block = BufferUtils.createFloatBuffer(ShaderInputs.floatsPerFrame());
        new Matrix4f()
                .perspective(
                        (float) Math.toRadians(CubeWallScene.FIELD_OF_VIEW_DEGREES), aspect, distance / 2, distance * 2)
                .translate(0, 0, -distance)
                .get(block);
        block.position(16 * (1 + Light.MAX_SHADOW_MAPS) + 4).put(new float[] {0, 0, distance, 1});
        float ambient = CubeWallScene.AMBIENT;
        block.put(new float[] {ambient, ambient, ambient, 0, ambient, ambient, ambient, 0});
        float[] noFog = new float[8];
        block.put(noFog).put(new float[] {BenchmarkPicture.WIDTH, BenchmarkPicture.HEIGHT, 1, 0});
        block.put(new float[] {CubeWallScene.SUN, CubeWallScene.SUN, CubeWallScene.SUN, 0});
        return block.put(new float[] {CubeWallScene.RAYS_X, CubeWallScene.RAYS_Y, CubeWallScene.RAYS_Z, 0});
    }

    private void bindBlock(String name, int binding, FloatBuffer values) {
        GL33C.glUniformBlockBinding(program, GL33C.glGetUniformBlockIndex(program, name), binding);
        GL33C.glBindBufferBase(GL33C.GL_UNIFORM_BUFFER, binding, GL33C.glGenBuffers());
        GL33C.glBufferData(GL33C.GL_UNIFORM_BUFFER, values.clear(), GL33C.GL_STATIC_DRAW);
    }

    private static void bindMesh() {
        FloatBuffer vertices = BufferUtils.createFloatBuffer(6 * 4 * 6);
        ShortBuffer indices = BufferUtils.createShortBuffer(INDICES);
        for (int face = 0; face < 6; face++) {
            Vector3f normal = new Vector3f().setComponent(face / 2, face % 2 == 0 ? 1 : -1);
            Vector3f corner = new Vector3f(0.5f).setComponent(face / 2, normal.get(face / 2) / 2);
            for (int i = 0; i < 4; i++) {
                corner.rotateAxis((float) Math.PI / 2, normal.x, normal.y, normal.z);
                vertices.put(new float[] {corner.x, corner.y, corner.z, normal.x, normal.y, normal.z});
            }
            for (int index : new int[] {0, 1, 2, 0, 2, 3}) {
                indices.put((short) (4 * face + index));
            }
        }
        GL33C.glBindBuffer(GL33C.GL_ELEMENT_ARRAY_BUFFER, GL33C.glGenBuffers());
        GL33C.glBufferData(GL33C.GL_ELEMENT_ARRAY_BUFFER, indices.flip(), GL33C.GL_STATIC_DRAW);
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, GL33C.glGenBuffers());
        GL33C.glBufferData(GL33C.GL_ARRAY_BUFFER, vertices.flip(), GL33C.GL_STATIC_DRAW);
        bindAttribute(0, 3, 6, 0);
        bindAttribute(1, 3, 6, 3);
    }

    private static void bindAttribute(int location, int floats, int strideFloats, long offsetFloats) {
        GL33C.glEnableVertexAttribArray(location);
        GL33C.glVertexAttribPointer(
                location, floats, GL33C.GL_FLOAT, false, strideFloats * Float.BYTES, offsetFloats * Float.BYTES);
    }
}
