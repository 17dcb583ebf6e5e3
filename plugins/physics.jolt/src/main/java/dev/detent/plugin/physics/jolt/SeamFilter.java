package dev.detent.plugin.physics.jolt;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.CompoundShape;
import dev.detent.physics.Shape;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Keeps bodies from catching on the edges between flush pieces of scenery. A contact with such an edge is rejected if
 * the body has a deeper contact with a surface, and the piece is level with that surface there. The deepest contact is
 * thus never rejected, so a body cannot fall through.
 */
final class SeamFilter {
    /** In metres: the widest gap that is a seam, and the greatest difference in height. */
    private static final float GAP = 0.006f;

    private static final float LEVEL = 0.0025f;

    /** The cosine above which two normals count as the same. */
    private static final float PARALLEL = 0.99998f;

    /** How far above a surface the ray starts that finds a piece's height, in metres. */
    private static final float PROBE = 0.02f;

    private final JoltBodies bodies;
    private final PairRules rules;
    private final BitSet changed = new BitSet();
    private final BitSet withSeams = new BitSet();
    private final Map<JoltBody, Set<JoltBody>> neighbours = new HashMap<>();
    private final Map<JoltBody, List<NarrowPhase.SurfaceHit>> contactsInThisStep = new HashMap<>();

    SeamFilter(JoltBodies bodies, PairRules rules) {
        this.bodies = bodies;
        this.rules = rules;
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

    void beforeStep() {
        contactsInThisStep.clear();
        bodies.forEach(changed, this::unlink);
        bodies.forEach(changed, this::link);
        changed.clear();
    }

    boolean anySeams() {
        return !withSeams.isEmpty();
    }

    boolean hasSeams(JoltBody piece) {
        return withSeams.get(piece.index());
    }

    boolean isHidden(JoltBody mover, JoltBody piece, NarrowPhase.SurfaceHit contact) {
        for (NarrowPhase.SurfaceHit support : contactsInThisStep.computeIfAbsent(mover, this::findContacts)) {
            float cosine = support.normal().dot(contact.normal());
            if (cosine < PARALLEL
                    && cosine > -0.5f
                    && support.distance() < contact.distance() - 1e-6f
                    && isLevelWith(support, piece, contact)) {
                return true;
            }
        }
        return false;
    }

    private boolean isLevelWith(NarrowPhase.SurfaceHit support, JoltBody piece, NarrowPhase.SurfaceHit contact) {
        Vector3fc up = support.normal();
        float height = contact.point().sub(support.point(), new Vector3f()).dot(up);
        if (height > LEVEL) {
            return false;
        }
        Vector3f outwards = JoltMath.toUnitLength(
                new Vector3f(contact.normal()).fma(-contact.normal().dot(up), up));
        Vector3f start = new Vector3f(contact.point()).fma(PROBE - height, up).fma(-GAP, outwards);
        NarrowPhase.SurfaceHit top =
                bodies.narrowPhase.ray(start, up.negate(new Vector3f()), PROBE + LEVEL, piece, true);
        return top != null && top.distance() >= PROBE - LEVEL;
    }

    private List<NarrowPhase.SurfaceHit> findContacts(JoltBody mover) {
        List<JoltBody> pieces = new ArrayList<>();
        WorldBounds bounds = WorldBounds.of(mover, JoltWorld.CONTACT_DISTANCE);
        bodies.forEachIn(bounds, mover, piece -> {
            if (hasSeams(piece) && rules.collide(mover, piece) && bounds.overlaps(WorldBounds.of(piece, 0))) {
                pieces.add(piece);
            }
        });
        if (pieces.size() == 1 && !(pieces.get(0).spec.shape() instanceof CompoundShape)) {
            return List.of();
        }
        List<NarrowPhase.SurfaceHit> contacts = new ArrayList<>();
        pieces.forEach(piece -> bodies.narrowPhase.addContacts(NarrowPhase.PlacedShape.of(mover), piece, contacts));
        return contacts;
    }

    /** Pieces are neighbours if their bounds nearly meet. That depends on their present poses alone. */
    private void link(JoltBody piece) {
        if (!hasFlatFaces(piece)) {
            return;
        }
        WorldBounds bounds = WorldBounds.of(piece, GAP / 2);
        bodies.forEachIn(WorldBounds.of(piece, 2 * GAP), piece, other -> {
            if (other.isScenery() && hasFlatFaces(other) && bounds.overlaps(WorldBounds.of(other, GAP / 2))) {
                neighbours.computeIfAbsent(piece, key -> new HashSet<>()).add(other);
                neighbours.computeIfAbsent(other, key -> new HashSet<>()).add(piece);
                withSeams.set(other.index());
            }
        });
        update(piece);
    }

    private void unlink(JoltBody piece) {
        withSeams.clear(piece.index());
        for (JoltBody other : Objects.requireNonNullElse(neighbours.remove(piece), Set.<JoltBody>of())) {
            requireNonNull(neighbours.get(other)).remove(piece);
            update(other);
        }
    }

    private void update(JoltBody piece) {
        boolean inParts = piece.spec.shape() instanceof CompoundShape compound
                && compound.parts().size() > 1;
        withSeams.set(
                piece.index(),
                inParts || !neighbours.getOrDefault(piece, Set.of()).isEmpty());
    }

    private static boolean hasFlatFaces(JoltBody piece) {
        return !(piece.spec.shape() instanceof Shape.Sphere || piece.spec.shape() instanceof Shape.Capsule);
    }
}
