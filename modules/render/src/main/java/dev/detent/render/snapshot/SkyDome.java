package dev.detent.render.snapshot;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.render.Batch;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** The sky gradient. It is an ordinary unlit sphere round the eye, so backends need no code for it. */
public final class SkyDome implements Batch {
    private static final int SEGMENTS = 48;
    private static final int DEGREES_PER_RING = 5;

    /** The sphere's flat faces lie a little inside its radius. */
    private static final float MARGIN = 1.05f;

    /** The sine of the angle between the sky in the middle of an orthographic picture, and that in its corners. */
    private static final float CORNER_SINE = 0.8f;

    private final Mesh mesh;
    private final Material material =
            Material.builder().unlit(true).doubleSided(true).build();
    private final Matrix4f transform = new Matrix4f();
    private final Matrix4f wanted = new Matrix4f();
    private long version = 1;

    /** The gradient's stops are linear colours, keyed by degrees above the horizon. */
    SkyDome(NavigableMap<Float, Vector3fc> stops) {
        mesh = buildSphere(stops);
    }

    /** Sizes the sphere to lie behind everything up to a depth, and returns a far plane that includes the sphere. */
    float fitAround(CameraView view, float depth) {
        float radius;
        wanted.translation(view.eye());
        if (view.orthographic()) {
            // Parallel rays would all see one colour. So the sphere is only a little wider than the view, which then
            // shows a range of its colours, and is stretched along the view to lie behind everything.
            float across = (float) Math.hypot(view.halfWidth(), view.halfHeight()) / CORNER_SINE;
            radius = depth * MARGIN / (float) Math.sqrt(1 - CORNER_SINE * CORNER_SINE);
            Matrix4f rotation = new Matrix4f().set3x3(view.worldToView());
            wanted.mul(rotation.transpose3x3(new Matrix4f()))
                    .scale(across, across, radius)
                    .mul(rotation);
        } else {
            radius = depth * view.cornerDistance() * MARGIN;
            wanted.scale(radius);
        }
        if (!wanted.equals(transform)) {
            transform.set(wanted);
            version++;
        }
        return radius * MARGIN;
    }

    @Override
    public Mesh mesh() {
        return mesh;
    }

    @Override
    public Material material() {
        return material;
    }

    @Override
    public boolean isMirrored() {
        return false;
    }

    @Override
    public int count() {
        return 1;
    }

    @Override
    public Matrix4f transform(int instance, Matrix4f dest) {
        Objects.checkIndex(instance, 1);
        return dest.set(transform);
    }

    @Override
    public Vector4f color(int instance, Vector4f dest) {
        Objects.checkIndex(instance, 1);
        return dest.set(1);
    }

    @Override
    public void copyInstances(int first, int count, FloatBuffer dest) {
        Objects.checkFromIndexSize(first, count, 1);
        if (count == 1) {
            for (int i = 0; i < 12; i++) {
                dest.put(transform.get(i % 4, i / 4));
            }
            dest.put(1).put(1).put(1).put(1);
        }
    }

    @Override
    public long version() {
        return version;
    }

    @Override
    public void forEachChange(long since, Changes changes) {
        if (since < version) {
            changes.changed(0, 1);
        }
    }

    private static Mesh buildSphere(NavigableMap<Float, Vector3fc> stops) {
        NavigableSet<Float> rings = new TreeSet<>(stops.keySet());
        for (int degrees = -90; degrees <= 90; degrees += DEGREES_PER_RING) {
            rings.add((float) degrees);
        }
        FloatBuffer positions = FloatBuffer.allocate(rings.size() * SEGMENTS * 3);
        FloatBuffer colors = FloatBuffer.allocate(rings.size() * SEGMENTS * 4);
        IntBuffer indices = IntBuffer.allocate((rings.size() - 1) * SEGMENTS * 6);
        int ring = 0;
        for (float degrees : rings) {
            Vector3fc color = colorAt(degrees, stops);
            for (int segment = 0; segment < SEGMENTS; segment++) {
                Vector3f direction = new Vector3f(0, 0, -1)
                        .rotateX((float) Math.toRadians(degrees))
                        .rotateY((float) (2 * Math.PI * segment / SEGMENTS));
                positions.put(direction.x).put(direction.y).put(direction.z);
                colors.put(color.x()).put(color.y()).put(color.z()).put(1);
                if (ring > 0) {
                    int here = ring * SEGMENTS + segment;
                    int next = ring * SEGMENTS + (segment + 1) % SEGMENTS;
                    indices.put(here - SEGMENTS).put(next - SEGMENTS).put(next);
                    indices.put(here - SEGMENTS).put(next).put(here);
                }
            }
            ring++;
        }
        return Mesh.builder(positions.array())
                .normals(positions.array())
                .colors(colors.array())
                .indices(indices.array())
                .build();
    }

    private static Vector3fc colorAt(float degrees, NavigableMap<Float, Vector3fc> stops) {
        float clamped = Math.max(stops.firstKey(), Math.min(degrees, stops.lastKey()));
        Map.Entry<Float, Vector3fc> below = requireNonNull(stops.floorEntry(clamped));
        Map.Entry<Float, Vector3fc> above = stops.higherEntry(clamped);
        if (above == null) {
            return below.getValue();
        }
        float share = (clamped - below.getKey()) / (above.getKey() - below.getKey());
        return below.getValue().lerp(above.getValue(), share, new Vector3f());
    }
}
