package dev.detent.plugin.physics.jolt;

import dev.detent.physics.CompoundShape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Keeps bodies from catching on the edges between flush pieces of scenery. A contact with such an edge is rejected if
 * the body has a deeper contact with a surface, and the piece is level with that surface there. The deepest contact is
 * thus never rejected, so a body cannot fall through.
 */
final class SeamFilter {
    /** The greatest difference in height between flush pieces, in metres. */
    private static final float LEVEL = 0.0025f;

    /** The cosine above which two normals count as the same. */
    private static final float PARALLEL = 0.99998f;

    /** How far above a surface the ray starts that finds a piece's height, in metres. */
    private static final float PROBE = 0.02f;

    private final JoltBodies bodies;
    private final PairRules rules;
    private final SeamMap map;
    private final Map<JoltBody, List<ShapeTester.SurfaceHit>> contactsInThisStep = new HashMap<>();
    private boolean active;

    SeamFilter(JoltBodies bodies, PairRules rules, SeamMap map) {
        this.bodies = bodies;
        this.rules = rules;
        this.map = map;
    }

    /** Returns whether it has any work in the coming step. */
    boolean beforeStep() {
        contactsInThisStep.clear();
        map.update();
        active = map.mayBeTouchedByAwakeBody();
        return active;
    }

    /** While it has no work, it must do nothing, even if the contact filter is installed for another reason. */
    boolean hasSeams(JoltBody piece) {
        return active && map.hasSeams(piece);
    }

    boolean isHidden(JoltBody mover, JoltBody piece, ShapeTester.SurfaceHit contact) {
        for (ShapeTester.SurfaceHit support : contactsInThisStep.computeIfAbsent(mover, this::findContacts)) {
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

    private boolean isLevelWith(ShapeTester.SurfaceHit support, JoltBody piece, ShapeTester.SurfaceHit contact) {
        Vector3fc up = support.normal();
        float height = contact.point().sub(support.point(), new Vector3f()).dot(up);
        if (height > LEVEL) {
            return false;
        }
        Vector3f outwards = JoltMath.toUnitLength(
                new Vector3f(contact.normal()).fma(-contact.normal().dot(up), up));
        Vector3f start = new Vector3f(contact.point()).fma(PROBE - height, up).fma(-SeamMap.GAP, outwards);
        ShapeTester.SurfaceHit top = bodies.tester.ray(start, up.negate(new Vector3f()), PROBE + LEVEL, piece, true);
        return top != null && top.distance() >= PROBE - LEVEL;
    }

    private List<ShapeTester.SurfaceHit> findContacts(JoltBody mover) {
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
        List<ShapeTester.SurfaceHit> contacts = new ArrayList<>();
        pieces.forEach(piece -> bodies.tester.addContacts(ShapeTester.PlacedShape.of(mover), piece, contacts));
        return contacts;
    }
}
