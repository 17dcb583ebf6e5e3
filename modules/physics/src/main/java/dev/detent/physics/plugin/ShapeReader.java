package dev.detent.physics.plugin;

import dev.detent.assets.Assets;
import dev.detent.assets.Lease;
import dev.detent.assets.Model;
import dev.detent.physics.CompoundShape;
import dev.detent.physics.Shape;
import dev.detent.physics.validation.BodyErrors;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.world.Rotations;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Reads the shape of a body, or of a compound's part, from a scene. */
final class ShapeReader {
    static final List<String> KEYS =
            List.of("box", "sphere", "capsule", "cylinder", "hull", "mesh", "heightField", "compound");

    private static final List<String> CONVEX = KEYS.subList(0, 5);

    private final Assets assets;

    /** Entries that name one file share one shape, and so one copy in the backend. */
    private final Map<ModelShapeKey, Shape> fromFiles = new HashMap<>();

    ShapeReader(Assets assets) {
        this.assets = assets;
    }

    Shape read(Data entry, String what) {
        return read(entry, what, KEYS);
    }

    static Shape.Capsule capsule(Data size) {
        size.allowKeys("capsule", List.of("radius", "height"));
        float radius = PhysicsRange.SIZE.read(size.get("radius"));
        float height = PhysicsRange.SIZE.read(size.get("height"));
        if (height < 2 * radius) {
            throw size.get("height").expected("at least twice the radius, since it includes the caps");
        }
        return new Shape.Capsule(radius, height);
    }

    private Shape read(Data entry, String what, List<String> kinds) {
        List<String> given = entry.keys().stream().filter(kinds::contains).toList();
        if (given.isEmpty()) {
            throw entry.error(what + " needs a shape: one of " + String.join(", ", kinds));
        }
        if (given.size() > 1) {
            throw new InputException(
                    entry.get(given.get(1)).keyLocation(),
                    what + " has both \"" + given.get(0) + "\" and \"" + given.get(1) + "\"; keep one");
        }
        String kind = given.get(0);
        Data value = entry.get(kind);
        boolean isFile = value.kind() == Data.Kind.STRING;
        return BodyErrors.locatedAt(value, () -> switch (kind) {
            case "box" -> box(PhysicsRange.SIZE.readVector(value));
            case "sphere" -> new Shape.Sphere(PhysicsRange.SIZE.read(value));
            case "capsule" -> capsule(value);
            case "cylinder" -> cylinder(value);
            case "heightField" -> heightField(value);
            case "hull" -> isFile ? model(value, true) : Shape.hull(points(value));
            case "mesh" -> isFile ? model(value, false) : mesh(value);
            default -> Shape.compound(value.items().stream().map(this::part).toList());
        });
    }

    private CompoundShape.Part part(Data entry) {
        String what = "a part of a compound";
        entry.allowKeys(
                what,
                Stream.concat(CONVEX.stream(), Stream.of("position", "rotation"))
                        .toList());
        Data none = Data.numbers(0, 0, 0);
        return new CompoundShape.Part(
                read(entry, what, CONVEX),
                PhysicsRange.OFFSET.readVector(entry.get("position").or(none)),
                Rotations.read(entry.get("rotation").or(none)));
    }

    private Shape model(Data file, boolean hull) {
        return fromFiles.computeIfAbsent(new ModelShapeKey(file.asPath(), hull), source -> {
            try (Lease<Model> model = assets.acquireModel(source.file())) {
                return hull ? Shape.hullOf(model.get()) : Shape.meshOf(model.get());
            } catch (InputException | IllegalArgumentException e) {
                throw new InputException(file.location(), "cannot make a shape of " + file + ": " + e.getMessage(), e);
            }
        });
    }

    private static Shape box(Vector3fc size) {
        return new Shape.Box(size.x(), size.y(), size.z());
    }

    private static Shape cylinder(Data size) {
        size.allowKeys("cylinder", List.of("radius", "height"));
        return new Shape.Cylinder(
                PhysicsRange.SIZE.read(size.get("radius")), PhysicsRange.SIZE.read(size.get("height")));
    }

    private static Shape heightField(Data value) {
        value.allowKeys("heightField", List.of("size", "heights"));
        float[] size = value.get("size").asFloats(2);
        value.get("size").items().forEach(PhysicsRange.SIZE::read);
        List<Data> rows = samples(value.get("heights"), "rows");
        float[][] heights =
                new float[rows.size()][samples(rows.get(0), "heights").size()];
        for (int row = 0; row < heights.length; row++) {
            List<Data> items = rows.get(row).items();
            if (items.size() != heights[row].length) {
                throw rows.get(row)
                        .error("each row must have " + heights[row].length
                                + " heights, as the first has, but this one has " + items.size());
            }
            for (int column = 0; column < items.size(); column++) {
                heights[row][column] = PhysicsRange.OFFSET.read(items.get(column));
            }
        }
        return Shape.heightField(size[0], size[1], heights);
    }

    private static List<Data> samples(Data list, String what) {
        List<Data> items = list.items();
        BodyErrors.locatedAt(list, () -> PhysicsRange.SAMPLES.requireCount("the number of " + what, items.size()));
        return items;
    }

    private static Shape mesh(Data value) {
        value.allowKeys("mesh", List.of("points", "triangles"));
        float[] points = points(value.get("points"));
        if (points.length < 9) {
            throw value.get("points").expected("at least 3 points");
        }
        List<Data> triangles = value.get("triangles").items();
        IntBuffer indices = IntBuffer.allocate(3 * triangles.size());
        for (Data triangle : triangles) {
            triangle.asFloats(3);
            triangle.items().forEach(corner -> indices.put(corner.asInt(0, points.length / 3 - 1)));
        }
        return Shape.mesh(points, indices.array());
    }

    private static float[] points(Data list) {
        FloatBuffer points = FloatBuffer.allocate(3 * list.items().size());
        for (Data item : list.items()) {
            Vector3f point = PhysicsRange.OFFSET.readVector(item);
            points.put(point.x).put(point.y).put(point.z);
        }
        return points.array();
    }

    private record ModelShapeKey(Path file, boolean hull) {}
}
