package dev.detent.physics;

import dev.detent.physics.geometry.HullCheck;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.physics.validation.SavedValues;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import java.util.Arrays;

/** Writes shapes to a save, and makes them again with the same bits. */
final class SavedShapes {
    private SavedShapes() {}

    static void write(SaveWriter out, Shape shape) {
        if (shape instanceof Shape.Box box) {
            out.floats("box", box.x(), box.y(), box.z());
        } else if (shape instanceof Shape.Sphere sphere) {
            out.number("sphere", sphere.radius());
        } else if (shape instanceof Shape.Capsule capsule) {
            out.floats("capsule", capsule.radius(), capsule.height());
        } else if (shape instanceof Shape.Cylinder cylinder) {
            out.floats("cylinder", cylinder.radius(), cylinder.height());
        } else if (shape instanceof HullShape hull) {
            out.floats("hull", hull.points());
            out.ints("triangles", hull.indices());
        } else if (shape instanceof MeshShape mesh) {
            out.floats("mesh", mesh.points());
            out.ints("triangles", mesh.indices());
        } else if (shape instanceof HeightField field) {
            out.floats("heightField", field.sizeX(), field.sizeZ());
            out.number("columns", field.columns());
            out.floats("heights", field.heights);
        } else {
            out.sections("compound", ((CompoundShape) shape).parts(), SavedShapes::writePart);
        }
    }

    static Shape read(SaveReader in) {
        if (in.has("mesh")) {
            return Shape.mesh(in.anyFloats("mesh"), in.ints("triangles"));
        }
        if (in.has("heightField")) {
            return readHeightField(in);
        }
        return in.has("compound")
                ? Shape.compound(in.sections("compound").stream()
                        .map(SavedShapes::readPart)
                        .toList())
                : readConvex(in);
    }

    /** Its shape is written in place, so that no save can nest compounds. */
    static void writePart(SaveWriter out, CompoundShape.Part part) {
        write(out, part.shape());
        SavedValues.write(out, "position", part.position());
        SavedValues.write(out, "rotation", part.rotation());
    }

    static CompoundShape.Part readPart(SaveReader in) {
        return CompoundShape.Part.withUnitRotation(
                readConvex(in), SavedValues.vector(in, "position"), SavedValues.rotation(in, "rotation"));
    }

    private static Shape readConvex(SaveReader in) {
        if (in.has("box")) {
            float[] size = in.finiteFloats("box", 3);
            return new Shape.Box(size[0], size[1], size[2]);
        }
        if (in.has("sphere")) {
            return new Shape.Sphere(in.finiteFloat("sphere"));
        }
        if (in.has("capsule")) {
            float[] size = in.finiteFloats("capsule", 2);
            return new Shape.Capsule(size[0], size[1]);
        }
        if (in.has("cylinder")) {
            float[] size = in.finiteFloats("cylinder", 2);
            return new Shape.Cylinder(size[0], size[1]);
        }
        SavedValues.require(in, in.has("hull"), "the shape is of no known kind");
        // Building the hull again from its corners would give them another order.
        return new HullShape(HullCheck.require(in.anyFloats("hull"), in.ints("triangles")));
    }

    private static Shape readHeightField(SaveReader in) {
        float[] size = in.finiteFloats("heightField", 2);
        int columns = in.integer("columns", (int) PhysicsRange.SAMPLES.min(), (int) PhysicsRange.SAMPLES.max());
        float[] heights = in.anyFloats("heights");
        SavedValues.require(in, heights.length % columns == 0, "the heights do not fill whole rows");
        float[][] rows = new float[PhysicsRange.SAMPLES.requireCount("the number of rows", heights.length / columns)][];
        Arrays.setAll(rows, row -> Arrays.copyOfRange(heights, row * columns, (row + 1) * columns));
        return Shape.heightField(size[0], size[1], rows);
    }
}
