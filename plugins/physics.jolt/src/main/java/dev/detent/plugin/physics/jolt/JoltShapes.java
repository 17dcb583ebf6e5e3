package dev.detent.plugin.physics.jolt;

import static java.util.Objects.requireNonNull;

import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.CapsuleShape;
import com.github.stephengold.joltjni.ConvexHullShapeSettings;
import com.github.stephengold.joltjni.CylinderShape;
import com.github.stephengold.joltjni.EmptyShape;
import com.github.stephengold.joltjni.Float3;
import com.github.stephengold.joltjni.IndexedTriangle;
import com.github.stephengold.joltjni.IndexedTriangleList;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.MeshShapeSettings;
import com.github.stephengold.joltjni.ShapeRefC;
import com.github.stephengold.joltjni.ShapeResult;
import com.github.stephengold.joltjni.ShapeSettings;
import com.github.stephengold.joltjni.ShapeSettingsRef;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.StaticCompoundShapeSettings;
import com.github.stephengold.joltjni.Vec3;
import dev.detent.physics.BodySpec;
import dev.detent.physics.CompoundShape;
import dev.detent.physics.HeightField;
import dev.detent.physics.HullShape;
import dev.detent.physics.MeshShape;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Makes Jolt's shapes, and shares them among the bodies and the queries that have the same one. */
final class JoltShapes implements AutoCloseable {
    /**
     * By how much the edges of a dynamic body are rounded, in metres. Jolt is faster and more exact while only the
     * rounded layers overlap. Other bodies stay sharp, or there would be grooves between tiles.
     */
    private static final float ROUNDING = 0.02f;

    private static final float QUERY_ROUNDING = 0.005f;

    /** With more, a hull's normals are wrong near its edges. */
    private static final float HULL_ROUNDING = 0.002f;

    private static final int KEPT_QUERY_HULLS = 16;

    private final Map<RoundedShape, SharedShape> ofBodies = new HashMap<>();
    private final Map<Shape, ShapeRefC> queryHulls = new LinkedHashMap<>(32, 0.75f, true);

    private record RoundedShape(Shape shape, float rounding) {
        static RoundedShape of(BodySpec spec) {
            return new RoundedShape(spec.shape(), spec.motion() == Motion.DYNAMIC ? ROUNDING : 0);
        }
    }

    /** A shape of Jolt's, with what is derived from it once. */
    static final class SharedShape {
        final ShapeRefC reference;
        final Vector3fc centreOfMass;
        final float innerRadius;
        private int users;

        private SharedShape(ShapeRefC reference) {
            this.reference = reference;
            centreOfMass = JoltMath.read(reference.getCenterOfMass(), new Vector3f());
            innerRadius = reference.getInnerRadius();
        }
    }

    SharedShape acquire(BodySpec spec) {
        SharedShape shared =
                ofBodies.computeIfAbsent(RoundedShape.of(spec), key -> new SharedShape(make(key.shape, key.rounding)));
        shared.users++;
        return shared;
    }

    void release(BodySpec spec) {
        RoundedShape shape = RoundedShape.of(spec);
        SharedShape shared = requireNonNull(ofBodies.get(shape));
        if (--shared.users == 0) {
            ofBodies.remove(shape);
            shared.reference.close();
        }
    }

    /** A new reference, which the caller closes. Safe on any thread. */
    ShapeRefC forQuery(Shape shape) {
        if (!(shape instanceof HullShape)) {
            return make(shape, QUERY_ROUNDING);
        }
        synchronized (queryHulls) {
            ShapeRefC own = queryHulls
                    .computeIfAbsent(shape, hull -> make(hull, QUERY_ROUNDING))
                    .toRefC();
            if (queryHulls.size() > KEPT_QUERY_HULLS) {
                requireNonNull(queryHulls.remove(queryHulls.keySet().iterator().next()))
                        .close();
            }
            return own;
        }
    }

    @Override
    public void close() {
        ofBodies.values().forEach(shared -> shared.reference.close());
        queryHulls.values().forEach(ShapeRefC::close);
    }

    private static ShapeRefC make(Shape shape, float least) {
        if (shape instanceof Shape.Sphere sphere) {
            return new SphereShape(sphere.radius()).toRefC();
        } else if (shape instanceof Shape.Box box) {
            Vec3 half = new Vec3(box.x() / 2, box.y() / 2, box.z() / 2);
            return new BoxShape(half, rounding(box, least, Math.min(box.x(), Math.min(box.y(), box.z())))).toRefC();
        } else if (shape instanceof Shape.Capsule capsule) {
            float halfShaft = capsule.height() / 2 - capsule.radius();
            return halfShaft > 0
                    ? new CapsuleShape(halfShaft, capsule.radius()).toRefC()
                    : new SphereShape(capsule.radius()).toRefC();
        } else if (shape instanceof Shape.Cylinder cylinder) {
            float rounding = rounding(cylinder, least, Math.min(cylinder.height(), 2 * cylinder.radius()));
            return new CylinderShape(cylinder.height() / 2, cylinder.radius(), rounding).toRefC();
        } else if (shape instanceof HullShape hull) {
            return hull(hull);
        } else if (shape instanceof CompoundShape compound) {
            return compound(compound, least);
        }
        // Jolt's own height fields round their heights, and must be square.
        return mesh(shape instanceof HeightField field ? field.toMesh() : (MeshShape) shape);
    }

    /** Jolt takes a distance below 0.00035 of a shape's radius for none, so a large shape needs a thicker layer. */
    private static float rounding(Shape shape, float least, float thickness) {
        return Math.min(least + 0.0005f * shape.boundingRadius(), thickness / 10);
    }

    private static ShapeRefC hull(HullShape hull) {
        float[] points = hull.points();
        ConvexHullShapeSettings settings = new ConvexHullShapeSettings(
                points.length / 3, Jolt.newDirectFloatBuffer(points.length).put(points), HULL_ROUNDING);
        // The default of 1 mm would flatten the thinnest hulls.
        settings.setHullTolerance(1e-4f);
        return create(settings);
    }

    private static ShapeRefC compound(CompoundShape compound, float rounding) {
        List<ShapeRefC> parts = new ArrayList<>();
        try {
            compound.parts().forEach(part -> parts.add(make(part.shape(), rounding)));
            StaticCompoundShapeSettings settings = new StaticCompoundShapeSettings();
            for (int i = 0; i < parts.size(); i++) {
                CompoundShape.Part part = compound.parts().get(i);
                settings.addShape(JoltMath.vector(part.position()), JoltMath.quaternion(part.rotation()), parts.get(i));
            }
            return create(settings);
        } finally {
            parts.forEach(ShapeRefC::close);
        }
    }

    private static ShapeRefC mesh(MeshShape mesh) {
        float[] points = mesh.points();
        int[] indices = mesh.indices();
        Float3[] corners = new Float3[points.length / 3];
        Arrays.setAll(corners, i -> new Float3(points[3 * i], points[3 * i + 1], points[3 * i + 2]));
        try (IndexedTriangleList triangles = new IndexedTriangleList()) {
            triangles.resize(indices.length / 3);
            for (int i = 0; i < indices.length; i += 3) {
                try (IndexedTriangle triangle = new IndexedTriangle(indices[i], indices[i + 1], indices[i + 2], 0)) {
                    triangles.set(i / 3, triangle);
                }
            }
            MeshShapeSettings settings = new MeshShapeSettings(corners, triangles);
            if (settings.countTriangles() > 0) {
                return create(settings);
            }
            // Jolt has dropped every triangle as too small to collide with.
            settings.toRef().close();
            return new EmptyShape().toRefC();
        }
    }

    /** Frees the settings. */
    private static ShapeRefC create(ShapeSettings settings) {
        ShapeSettingsRef owner = settings.toRef();
        try (owner;
                ShapeResult result = settings.create()) {
            if (result.hasError()) {
                throw new IllegalArgumentException("Jolt cannot make the shape: " + result.getError());
            }
            return result.get();
        }
    }
}
