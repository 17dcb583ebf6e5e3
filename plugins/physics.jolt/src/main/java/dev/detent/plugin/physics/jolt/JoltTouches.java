package dev.detent.plugin.physics.jolt;

import dev.detent.physics.StateBuffer;
import dev.detent.physics.StepReport;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds and reports contacts and the overlaps of triggers. Jolt's own events cost a call to Java for every contact in
 * every step, and end when bodies sleep. So this class tests the pairs itself: only those that the SDK wants, and only
 * if one of the two has changed.
 */
final class JoltTouches {

    final BitSet watched = new BitSet();

    /** The bodies that have changed since their contacts were tested. */
    private final BitSet contactsDue = new BitSet();

    /** Likewise for their overlaps. */
    private final BitSet overlapsDue = new BitSet();

    private final JoltBodies bodies;
    private final PairRules rules;
    private final BitSet triggers = new BitSet();

    /** The pairs that have been reported as touching, under each of their two bodies. */
    private final Map<JoltBody, Set<JoltBody>> touching = new HashMap<>();

    /** Null once it is out of date. */
    private long @Nullable [] sortedPairs;

    JoltTouches(JoltBodies bodies, PairRules rules) {
        this.bodies = bodies;
        this.rules = rules;
    }

    void added(JoltBody body) {
        triggers.set(body.index(), body.spec.isTrigger());
    }

    void changed(JoltBody body) {
        contactsDue.set(body.index());
        overlapsDue.set(body.index());
    }

    void removed(JoltBody body) {
        for (BitSet set : List.of(watched, contactsDue, overlapsDue, triggers)) {
            set.clear(body.index());
        }
        List.copyOf(touching.getOrDefault(body, Set.of())).forEach(other -> setTouching(body, other, false));
    }

    /** Reports the contacts that the coming step will solve, and the overlaps of bodies that were put somewhere. */
    void beforeStep(StepReport report) {
        for (long pair : pairsToTest(contactsDue, watched, false)) {
            testContact(lower(pair), higher(pair), report);
        }
        contactsDue.clear();
        testOverlaps(report);
    }

    /** Reports the overlaps at the new poses. */
    void afterStep(BitSet moved, StepReport report) {
        contactsDue.or(moved);
        overlapsDue.or(moved);
        testOverlaps(report);
    }

    private void testOverlaps(StepReport report) {
        for (long pair : pairsToTest(overlapsDue, triggers, true)) {
            boolean inOrder = lower(pair).spec.isTrigger();
            testOverlap(inOrder ? lower(pair) : higher(pair), inOrder ? higher(pair) : lower(pair), report);
        }
        overlapsDue.clear();
    }

    void save(StateBuffer state) {
        JoltStateNumbers.write(state, watched);
        JoltStateNumbers.write(state, contactsDue);
        JoltStateNumbers.write(state, overlapsDue);
        state.writeInt(pairs().length);
        for (long pair : pairs()) {
            state.writeInt((int) (pair >> 32));
            state.writeInt((int) pair);
        }
    }

    /** Both lists of pairs are in order, so it changes only those that differ. */
    void restore(StateBuffer state) {
        bodies.readSet(state, watched);
        bodies.readSet(state, contactsDue);
        bodies.readSet(state, overlapsDue);
        long[] old = pairs();
        int at = 0;
        long last = -1;
        for (int count = state.readInt(0, state.remaining()); count > 0; count--) {
            JoltBody one = bodies.readBody(state);
            JoltBody other = bodies.readBody(state);
            long pair = JoltBody.pairKey(one, other);
            state.check(one != other && pair > last && isWanted(one, other), "a pair cannot touch");
            last = pair;
            for (; at < old.length && old[at] < pair; at++) {
                setTouching(lower(old[at]), higher(old[at]), false);
            }
            if (at < old.length && old[at] == pair) {
                at++;
            } else {
                setTouching(one, other, true);
            }
        }
        for (; at < old.length; at++) {
            setTouching(lower(old[at]), higher(old[at]), false);
        }
    }

    /** The {@link JoltBody#pairKey keys} of the touching pairs, in order. */
    private long[] pairs() {
        if (sortedPairs == null) {
            LongStream.Builder keys = LongStream.builder();
            touching.forEach((body, others) -> others.forEach(other -> {
                if (body.index() < other.index()) {
                    keys.add(JoltBody.pairKey(body, other));
                }
            }));
            sortedPairs = keys.build().sorted().toArray();
        }
        return sortedPairs;
    }

    /** Whether a pair can have been reported, if its bodies ever met. */
    private boolean isWanted(JoltBody one, JoltBody other) {
        if (one.spec.isTrigger() || other.spec.isTrigger()) {
            return one.spec.isTrigger() != other.spec.isTrigger();
        }
        return watched.get(one.index()) || watched.get(other.index());
    }

    private void setTouching(JoltBody one, JoltBody other, boolean on) {
        sortedPairs = null;
        setPartner(one, other, on);
        setPartner(other, one, on);
    }

    private void setPartner(JoltBody body, JoltBody partner, boolean on) {
        Set<JoltBody> partners = touching.computeIfAbsent(body, key -> new HashSet<>());
        if (on) {
            partners.add(partner);
        } else if (partners.remove(partner) && partners.isEmpty()) {
            touching.remove(body);
        }
    }

    /**
     * The pairs with a body that is due and a body that is wanted, which touch or are near each other, in order. The
     * search starts from the smaller set.
     */
    private long[] pairsToTest(BitSet due, BitSet wanted, boolean ofTriggers) {
        if (due.isEmpty() || wanted.isEmpty()) {
            return new long[0];
        }
        LongStream.Builder keys = LongStream.builder();
        BitSet starts = due.cardinality() < wanted.cardinality() ? due : wanted;
        bodies.forEach(starts, body -> {
            WorldBounds bounds = WorldBounds.of(body, 2 * JoltWorld.CONTACT_DISTANCE);
            Consumer<JoltBody> consider = other -> {
                boolean listedByOther = starts.get(other.index()) && other.index() < body.index();
                if (!listedByOther
                        && (due.get(body.index()) || due.get(other.index()))
                        && (body.spec.isTrigger() || other.spec.isTrigger()) == ofTriggers
                        && isWanted(body, other)) {
                    keys.add(JoltBody.pairKey(body, other));
                }
            };
            Set<JoltBody> partners = touching.getOrDefault(body, Set.of());
            partners.forEach(consider);
            bodies.forEachIn(bounds, body, other -> {
                if (!partners.contains(other)) {
                    consider.accept(other);
                }
            });
        });
        return keys.build().sorted().toArray();
    }

    private void testContact(JoltBody lower, JoltBody higher, StepReport report) {
        JoltBody first = lower.dynamic ? lower : higher;
        JoltBody second = lower.dynamic ? higher : lower;
        boolean collide = rules.collide(first, second);
        ShapeTester.PlacedShape shape = ShapeTester.PlacedShape.of(first);
        if (!isTouching(first, second)) {
            ShapeTester.SurfaceHit hit = collide ? bodies.tester.deepest(shape, second, true) : null;
            if (hit != null && hit.point().isFinite()) {
                setTouching(first, second, true);
                report.contactBegan(first.id, second.id, hit.point(), hit.normal());
            }
        } else if (!(collide && bodies.tester.meets(shape, second, true))) {
            setTouching(first, second, false);
            report.separated(first.id, second.id);
        }
    }

    private void testOverlap(JoltBody trigger, JoltBody visitor, StepReport report) {
        boolean inside = rules.notices(trigger, visitor)
                && bodies.tester.meets(ShapeTester.PlacedShape.of(visitor), trigger, false);
        if (inside != isTouching(trigger, visitor)) {
            setTouching(trigger, visitor, inside);
            if (inside) {
                report.triggerEntered(trigger.id, visitor.id);
            } else {
                report.separated(trigger.id, visitor.id);
            }
        }
    }

    private boolean isTouching(JoltBody one, JoltBody other) {
        return touching.getOrDefault(one, Set.of()).contains(other);
    }

    private JoltBody lower(long pair) {
        return bodies.at((int) (pair >> 32));
    }

    private JoltBody higher(long pair) {
        return bodies.at((int) pair);
    }
}
