package dev.detent.plugin.physics.jolt;

import dev.detent.physics.CompoundShape;
import dev.detent.physics.Shape;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Knows where pieces of scenery may be flush with each other. It errs towards too many seams, and depends on the
 * present poses alone.
 */
final class SeamMap {
    /** The widest gap that is a seam, in metres. */
    static final float GAP = 0.006f;

    /** With more pieces than this, it is not worth asking whether any body is near a seam. */
    private static final int FEW_PIECES = 64;

    private final JoltBodies bodies;
    private final BitSet changed = new BitSet();
    private final BitSet withSeams = new BitSet();

    /** Each piece's seams by its neighbour. The seams between a compound's parts are listed under the piece itself. */
    private final Map<JoltBody, Map<JoltBody, List<Seam>>> seams = new HashMap<>();

    /** A region, which only a body in front of a plane can touch. If no plane is known, the normal is zero. */
    private record Seam(WorldBounds region, Vector3fc normal, float offset) {
        static List<Seam> anywhereIn(WorldBounds region) {
            return List.of(new Seam(region, new Vector3f(), 0));
        }
    }

    SeamMap(JoltBodies bodies) {
        this.bodies = bodies;
    }

    /** Call it when a body is new, or has a new pose or shape. */
    void changed(JoltBody body) {
        if (body.isScenery()) {
            changed.set(body.index());
        }
    }

    void removed(JoltBody body) {
        changed.clear(body.index());
        unlink(body);
    }

    void update() {
        bodies.forEach(changed, this::unlink);
        bodies.forEach(changed, this::link);
        changed.clear();
    }

    boolean hasSeams(JoltBody piece) {
        return withSeams.get(piece.index());
    }

    boolean mayBeTouchedByAwakeBody() {
        if (seams.size() > FEW_PIECES) {
            return !bodies.awake.isEmpty();
        }
        for (Map.Entry<JoltBody, Map<JoltBody, List<Seam>>> piece : seams.entrySet()) {
            for (Map.Entry<JoltBody, List<Seam>> neighbour : piece.getValue().entrySet()) {
                if (piece.getKey().index() <= neighbour.getKey().index()
                        && neighbour.getValue().stream().anyMatch(this::isNearAwakeBody)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isNearAwakeBody(Seam seam) {
        BitSet near = new BitSet();
        bodies.world.findInBox(seam.region.min(), seam.region.max(), near::set);
        near.and(bodies.awake);
        return near.stream()
                .mapToObj(bodies::at)
                .anyMatch(body ->
                        seam.normal.dot(body.centre) >= seam.offset && seam.region.overlaps(WorldBounds.of(body, 0)));
    }

    private void link(JoltBody piece) {
        if (!hasFlatFaces(piece)) {
            return;
        }
        if (piece.spec.shape() instanceof CompoundShape compound
                && compound.parts().size() > 1) {
            put(piece, piece, Seam.anywhereIn(WorldBounds.of(piece, JoltWorld.CONTACT_DISTANCE)));
        }
        WorldBounds bounds = WorldBounds.of(piece, GAP / 2);
        bodies.forEachIn(WorldBounds.of(piece, 2 * GAP), piece, other -> {
            boolean leftToOther = changed.get(other.index()) && other.index() > piece.index();
            if (!leftToOther
                    && other.isScenery()
                    && hasFlatFaces(other)
                    && bounds.overlaps(WorldBounds.of(other, GAP / 2))) {
                List<Seam> found = piece.index() < other.index() ? between(piece, other) : between(other, piece);
                if (!found.isEmpty()) {
                    put(piece, other, found);
                    put(other, piece, found);
                }
            }
        });
    }

    private void put(JoltBody piece, JoltBody neighbour, List<Seam> found) {
        seams.computeIfAbsent(piece, key -> new HashMap<>()).put(neighbour, found);
        withSeams.set(piece.index());
    }

    private void unlink(JoltBody piece) {
        withSeams.clear(piece.index());
        Map<JoltBody, List<Seam>> own = seams.remove(piece);
        for (JoltBody other : own == null ? Set.<JoltBody>of() : own.keySet()) {
            Map<JoltBody, List<Seam>> theirs = seams.get(other);
            if (theirs != null && theirs.remove(piece) != null && theirs.isEmpty()) {
                seams.remove(other);
                withSeams.clear(other.index());
            }
        }
    }

    /** Two boxes have a seam only where they have faces in one plane, so a wall on a floor has none. */
    private static List<Seam> between(JoltBody one, JoltBody other) {
        WorldBounds region = WorldBounds.of(one, 2 * JoltWorld.CONTACT_DISTANCE)
                .intersection(WorldBounds.of(other, 2 * JoltWorld.CONTACT_DISTANCE));
        if (!(one.spec.shape() instanceof Shape.Box first && other.spec.shape() instanceof Shape.Box second)) {
            return Seam.anywhereIn(region);
        }
        Vector3f middle = region.min().lerp(region.max(), 0.5f, new Vector3f());
        float radius = region.min().distance(middle);
        List<Seam> found = new ArrayList<>(2);
        for (int face = 0; face < 6; face++) {
            Vector3f normal = new Vector3f()
                    .setComponent(face / 2, face % 2 == 0 ? 1 : -1)
                    .rotate(one.rotation);
            Vector3f local = other.rotation.transformInverse(normal, new Vector3f());
            int axis = local.maxComponent();
            Vector3f otherNormal = new Vector3f()
                    .setComponent(axis, Math.signum(local.get(axis)))
                    .rotate(other.rotation);
            float offset = normal.dot(one.centre) + halfSize(first, face / 2);
            float otherOffset = otherNormal.dot(other.centre) + halfSize(second, axis);
            float step = (offset - normal.dot(middle)) - (otherOffset - otherNormal.dot(middle));
            float tilt = normal.distance(otherNormal);
            if (tilt < 0.05f && Math.abs(step) < GAP + tilt * radius) {
                found.add(new Seam(region, normal, offset));
            }
        }
        return found;
    }

    private static float halfSize(Shape.Box box, int axis) {
        return (axis == 0 ? box.x() : axis == 1 ? box.y() : box.z()) / 2;
    }

    private static boolean hasFlatFaces(JoltBody piece) {
        return !(piece.spec.shape() instanceof Shape.Sphere || piece.spec.shape() instanceof Shape.Capsule);
    }
}
