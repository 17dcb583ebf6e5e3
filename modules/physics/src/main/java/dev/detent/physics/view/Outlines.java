package dev.detent.physics.view;

import dev.detent.physics.Body;
import dev.detent.physics.CharacterBody;
import dev.detent.physics.CompoundShape;
import dev.detent.physics.HullShape;
import dev.detent.physics.MeshShape;
import dev.detent.physics.Shape;
import dev.detent.physics.body.Bodies;
import dev.detent.world.Actor;
import dev.detent.world.DebugDraw;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Draws the outlines of bodies where they are simulated, in a colour for each state. */
public final class Outlines {
    private static final int STATIC = 0xb0b0b0;
    private static final int KINEMATIC = 0x40a0ff;
    private static final int AWAKE = 0x30e050;
    private static final int ASLEEP = 0x207030;
    private static final int TRIGGER = 0xffc020;
    private static final int SEGMENTS = 24;

    private final DebugDraw draw;
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private int colour;

    /** Draws through a service. */
    public Outlines(DebugDraw draw) {
        this.draw = draw;
    }

    /** Draws a body, unless its level is hidden. */
    public void draw(Body body) {
        Actor actor = body.actor();
        if (!actor.level().isVisible()) {
            return;
        }
        colour = body.spec().isTrigger()
                ? TRIGGER
                : switch (body.spec().motion()) {
                    case STATIC -> STATIC;
                    case KINEMATIC -> KINEMATIC;
                    case DYNAMIC -> body.isSleeping() ? ASLEEP : AWAKE;
                };
        Matrix4f place = new Matrix4f().translation(actor.position(from));
        if (!(body instanceof CharacterBody)) {
            place.rotate(actor.rotation(new Quaternionf()));
        }
        draw(Bodies.scaledShapeOf(body), place);
    }

    private void draw(Shape shape, Matrix4fc place) {
        if (shape instanceof Shape.Box box) {
            draw.box(place.scale(box.x(), box.y(), box.z(), new Matrix4f()), colour);
        } else if (shape instanceof Shape.Sphere sphere) {
            rounded(sphere.radius(), 0, place);
        } else if (shape instanceof Shape.Capsule capsule) {
            rounded(capsule.radius(), capsule.height() / 2 - capsule.radius(), place);
        } else if (shape instanceof HullShape hull) {
            edges(hull.points(), hull.indices(), place);
        } else if (shape instanceof MeshShape mesh) {
            edges(mesh.points(), mesh.indices(), place);
        } else if (shape instanceof CompoundShape compound) {
            for (CompoundShape.Part part : compound.parts()) {
                draw(
                        part.shape(),
                        place.translate(part.position(), new Matrix4f()).rotate(part.rotation()));
            }
        }
    }

    /** Two upright profiles, and a ring at each end of the straight part. */
    private void rounded(float radius, float halfLength, Matrix4fc place) {
        for (int i = 0; i < SEGMENTS; i++) {
            float x = radius * (float) Math.cos(2 * Math.PI * i / SEGMENTS);
            float y = radius * (float) Math.sin(2 * Math.PI * i / SEGMENTS);
            float nextX = radius * (float) Math.cos(2 * Math.PI * (i + 1) / SEGMENTS);
            float nextY = radius * (float) Math.sin(2 * Math.PI * (i + 1) / SEGMENTS);
            float lift = i < SEGMENTS / 2 ? halfLength : -halfLength;
            line(from.set(x, y + lift, 0), to.set(nextX, nextY + lift, 0), place);
            line(from.set(0, y + lift, x), to.set(0, nextY + lift, nextX), place);
            line(from.set(x, halfLength, y), to.set(nextX, halfLength, nextY), place);
            if (halfLength > 0) {
                line(from.set(x, -halfLength, y), to.set(nextX, -halfLength, nextY), place);
                if (i % (SEGMENTS / 4) == 0) {
                    line(from.set(x, -halfLength, y), to.set(x, halfLength, y), place);
                }
            }
        }
    }

    private void edges(float[] points, int[] indices, Matrix4fc place) {
        for (int i = 0; i < indices.length; i++) {
            int a = 3 * indices[i];
            int b = 3 * indices[i % 3 == 2 ? i - 2 : i + 1];
            line(
                    from.set(points[a], points[a + 1], points[a + 2]),
                    to.set(points[b], points[b + 1], points[b + 2]),
                    place);
        }
    }

    private void line(Vector3f start, Vector3f end, Matrix4fc place) {
        draw.line(start.mulPosition(place), end.mulPosition(place), colour);
    }
}
