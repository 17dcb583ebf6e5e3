package dev.detent.physics.service;

import dev.detent.physics.Body;
import dev.detent.physics.CharacterBody;
import dev.detent.physics.CompoundShape;
import dev.detent.physics.HeightField;
import dev.detent.physics.HullShape;
import dev.detent.physics.MeshShape;
import dev.detent.physics.Shape;
import dev.detent.physics.command.BodyComponent;
import dev.detent.world.Actor;
import dev.detent.world.DebugDraw;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Draws the outlines of bodies where they are simulated, in a colour for each state. */
final class ColliderOutlines {
    private static final int STATIC = 0xb0b0b0;
    private static final int KINEMATIC = 0x40a0ff;
    private static final int AWAKE = 0x30e050;
    private static final int ASLEEP = 0x207030;
    private static final int TRIGGER = 0xffc020;
    private static final int SEGMENTS = 24;
    private static final int MAX_GRID_LINES = 64;

    private final DebugDraw draw;
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private int colour;

    ColliderOutlines(DebugDraw draw) {
        this.draw = draw;
    }

    /** Draws a body, unless its level is hidden. */
    void draw(Body body) {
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
        Matrix4f transform = new Matrix4f().translation(actor.position(from));
        if (!(body instanceof CharacterBody)) {
            transform.rotate(actor.rotation(new Quaternionf()));
        }
        draw(((BodyComponent) body).scaledShape(), transform);
    }

    void draw(Shape shape, Matrix4fc transform) {
        if (shape instanceof Shape.Box box) {
            draw.box(transform.scale(box.x(), box.y(), box.z(), new Matrix4f()), colour);
        } else if (shape instanceof Shape.Sphere sphere) {
            drawCapsule(sphere.radius(), 0, transform);
        } else if (shape instanceof Shape.Capsule capsule) {
            drawCapsule(capsule.radius(), capsule.height() / 2 - capsule.radius(), transform);
        } else if (shape instanceof Shape.Cylinder cylinder) {
            drawCylinder(cylinder.radius(), cylinder.height() / 2, transform);
        } else if (shape instanceof HeightField field) {
            drawGrid(field, transform);
        } else if (shape instanceof HullShape hull) {
            drawEdges(hull.points(), hull.indices(), transform);
        } else if (shape instanceof MeshShape mesh) {
            drawEdges(mesh.points(), mesh.indices(), transform);
        } else if (shape instanceof CompoundShape compound) {
            for (CompoundShape.Part part : compound.parts()) {
                draw(
                        part.shape(),
                        transform.translate(part.position(), new Matrix4f()).rotate(part.rotation()));
            }
        }
    }

    /** Two upright profiles, and a ring at each end of the straight part. */
    private void drawCapsule(float radius, float halfLength, Matrix4fc transform) {
        for (int i = 0; i < SEGMENTS; i++) {
            float x = radius * (float) Math.cos(2 * Math.PI * i / SEGMENTS);
            float y = radius * (float) Math.sin(2 * Math.PI * i / SEGMENTS);
            float nextX = radius * (float) Math.cos(2 * Math.PI * (i + 1) / SEGMENTS);
            float nextY = radius * (float) Math.sin(2 * Math.PI * (i + 1) / SEGMENTS);
            float lift = i < SEGMENTS / 2 ? halfLength : -halfLength;
            line(from.set(x, y + lift, 0), to.set(nextX, nextY + lift, 0), transform);
            line(from.set(0, y + lift, x), to.set(0, nextY + lift, nextX), transform);
            line(from.set(x, halfLength, y), to.set(nextX, halfLength, nextY), transform);
            if (halfLength > 0) {
                line(from.set(x, -halfLength, y), to.set(nextX, -halfLength, nextY), transform);
                if (i % (SEGMENTS / 4) == 0) {
                    line(from.set(x, -halfLength, y), to.set(x, halfLength, y), transform);
                }
            }
        }
    }

    /** Both rims, and four lines between them. */
    private void drawCylinder(float radius, float halfHeight, Matrix4fc transform) {
        for (int i = 0; i < SEGMENTS; i++) {
            float x = radius * (float) Math.cos(2 * Math.PI * i / SEGMENTS);
            float z = radius * (float) Math.sin(2 * Math.PI * i / SEGMENTS);
            float nextX = radius * (float) Math.cos(2 * Math.PI * (i + 1) / SEGMENTS);
            float nextZ = radius * (float) Math.sin(2 * Math.PI * (i + 1) / SEGMENTS);
            line(from.set(x, halfHeight, z), to.set(nextX, halfHeight, nextZ), transform);
            line(from.set(x, -halfHeight, z), to.set(nextX, -halfHeight, nextZ), transform);
            if (i % (SEGMENTS / 4) == 0) {
                line(from.set(x, -halfHeight, z), to.set(x, halfHeight, z), transform);
            }
        }
    }

    /** The rows and columns, or for a large field every few of them. */
    private void drawGrid(HeightField field, Matrix4fc transform) {
        int lastColumn = field.columns() - 1;
        int lastRow = field.rows() - 1;
        int stride = (Math.max(lastColumn, lastRow) + MAX_GRID_LINES - 1) / MAX_GRID_LINES;
        for (int row = 0; row <= lastRow; row++) {
            for (int column = 0; column <= lastColumn; column++) {
                if (column < lastColumn && (row % stride == 0 || row == lastRow)) {
                    line(gridPoint(field, column, row, from), gridPoint(field, column + 1, row, to), transform);
                }
                if (row < lastRow && (column % stride == 0 || column == lastColumn)) {
                    line(gridPoint(field, column, row, from), gridPoint(field, column, row + 1, to), transform);
                }
            }
        }
    }

    private static Vector3f gridPoint(HeightField field, int column, int row, Vector3f dest) {
        return dest.set(
                field.sizeX() * (column / (field.columns() - 1f) - 0.5f),
                field.height(column, row),
                field.sizeZ() * (row / (field.rows() - 1f) - 0.5f));
    }

    private void drawEdges(float[] points, int[] indices, Matrix4fc transform) {
        for (int i = 0; i < indices.length; i++) {
            int a = 3 * indices[i];
            int b = 3 * indices[i % 3 == 2 ? i - 2 : i + 1];
            line(
                    from.set(points[a], points[a + 1], points[a + 2]),
                    to.set(points[b], points[b + 1], points[b + 2]),
                    transform);
        }
    }

    private void line(Vector3f start, Vector3f end, Matrix4fc transform) {
        draw.line(start.mulPosition(transform), end.mulPosition(transform), colour);
    }
}
