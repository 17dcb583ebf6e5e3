package dev.detent.plugin.physics.jolt;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.CollideShapeResult;
import com.github.stephengold.joltjni.CustomContactListener;
import com.github.stephengold.joltjni.enumerate.ValidateResult;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Rejects the contacts that Jolt's own filters cannot. While it is installed, Jolt calls Java for every contact in
 * every step, so it is installed only in steps in which it may have something to reject.
 */
final class ContactFilter extends CustomContactListener {
    private final JoltBodies bodies;
    private final PairRules rules;
    private final SeamFilter seams;
    private @Nullable Throwable failure;

    ContactFilter(JoltBodies bodies, PairRules rules, SeamFilter seams) {
        this.bodies = bodies;
        this.rules = rules;
        this.seams = seams;
    }

    /** Returns whether the coming step needs it. */
    boolean beforeStep() {
        return seams.beforeStep() || rules.hasExceptions() || bodies.world.layers.isFull();
    }

    /** An exception cannot pass through Jolt, so it is kept until the step has ended. */
    void throwAnyFailure() {
        Throwable found = failure;
        failure = null;
        if (found != null) {
            throw new IllegalStateException("A contact could not be checked: " + found, found);
        }
    }

    /** The first body is dynamic. */
    @Override
    public int onContactValidate(long first, long second, double baseX, double baseY, double baseZ, long result) {
        try {
            JoltBody mover = bodies.at((int) new Body(first).getUserData());
            JoltBody other = bodies.at((int) new Body(second).getUserData());
            if (!rules.collide(mover, other)) {
                return ValidateResult.RejectAllContactsForThisBodyPair.ordinal();
            }
            if (seams.hasSeams(other)) {
                Vector3f base = new Vector3f().set(baseX, baseY, baseZ);
                boolean hidden = seams.isHidden(mover, other, ShapeTester.read(new CollideShapeResult(result), base));
                return (hidden ? ValidateResult.RejectContact : ValidateResult.AcceptContact).ordinal();
            }
        } catch (RuntimeException | Error e) {
            failure = e;
        }
        return ValidateResult.AcceptAllContactsForThisBodyPair.ordinal();
    }

    @Override
    public void onContactAdded(long first, long second, long manifold, long settings) {}

    @Override
    public void onContactPersisted(long first, long second, long manifold, long settings) {}

    @Override
    public void onContactRemoved(long pair) {}
}
