package dev.detent.physics.backends;

import dev.detent.physics.BodySpec;
import dev.detent.physics.CompoundShape;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import dev.detent.world.ActorSpec;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Static blocks, which can be built in each of the ways that a level is. */
final class StaticBlocks {
    /** A backend reports only one hit for a whole compound or mesh, so each form tests something else. */
    enum Form {
        BOXES,
        COMPOUND,
        MESH
    }

    /** The triangles of a box, whose corner {@code i} has the bits of {@code i} as its signs. */
    private static final int[] TRIANGLES = {
        0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6
    };

    private final List<CompoundShape.Part> blocks = new ArrayList<>();

    /** Adds an upright block, by its centre and size. */
    StaticBlocks block(float x, float y, float z, float width, float height, float depth) {
        blocks.add(
                new CompoundShape.Part(new Shape.Box(width, height, depth), new Vector3f(x, y, z), new Quaternionf()));
        return this;
    }

    /** Adds a floor whose top is at zero. */
    StaticBlocks floor() {
        return block(0, -0.5f, 0, 60, 1, 60);
    }

    /** Adds a large face through a point. It rises by a tilt towards +X, and is then turned about Y. In degrees. */
    StaticBlocks face(float x, float y, float z, float tilt, float turn) {
        Quaternionf rotation =
                new Quaternionf().rotateY((float) Math.toRadians(turn)).rotateZ((float) Math.toRadians(tilt));
        Vector3f centre = new Vector3f(0, -0.5f, 0).rotate(rotation).add(x, y, z);
        blocks.add(new CompoundShape.Part(new Shape.Box(40, 1, 40), centre, rotation));
        return this;
    }

    void build(BackendFixture game, Form form) {
        switch (form) {
            case BOXES -> blocks.forEach(block -> spawn(game, "block" + blocks.indexOf(block), block));
            case COMPOUND -> spawn(game, ActorSpec.of("scenery"), Shape.compound(blocks));
            case MESH -> spawn(game, ActorSpec.of("scenery"), mesh());
        }
    }

    private Shape mesh() {
        float[] points = new float[24 * blocks.size()];
        int[] indices = new int[TRIANGLES.length * blocks.size()];
        for (int i = 0; i < blocks.size(); i++) {
            CompoundShape.Part block = blocks.get(i);
            Shape.Box box = (Shape.Box) block.shape();
            Matrix4f place = new Matrix4f()
                    .translationRotateScale(
                            block.position(), block.rotation(), new Vector3f(box.x(), box.y(), box.z()));
            for (int corner = 0; corner < 8; corner++) {
                Vector3f point = new Vector3f(corner & 1, corner >> 1 & 1, corner >> 2).sub(0.5f, 0.5f, 0.5f);
                point.mulPosition(place);
                for (int axis = 0; axis < 3; axis++) {
                    points[24 * i + 3 * corner + axis] = point.get(axis);
                }
            }
            for (int j = 0; j < TRIANGLES.length; j++) {
                indices[TRIANGLES.length * i + j] = 8 * i + TRIANGLES[j];
            }
        }
        return Shape.mesh(points, indices);
    }

    private static void spawn(BackendFixture game, String name, CompoundShape.Part block) {
        spawn(game, ActorSpec.of(name).at(block.position()).rotated(block.rotation()), block.shape());
    }

    private static void spawn(BackendFixture game, ActorSpec actor, Shape shape) {
        game.engine
                .world()
                .spawn(actor.with(game.physics.body(BodySpec.of(shape).withMotion(Motion.STATIC))));
    }
}
