package dev.detent.physics.step;

import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.world.Rotations;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Moves a kinematic body to the pose that gameplay has given its actor. The actor is taken to move evenly through the
 * frame, and each step goes to where the actor would be at the step's end. So the body's speed does not depend on how
 * steps and frames line up.
 */
public final class KinematicMove {
    /** A body that goes far in this step, with a sphere that contains its whole path. */
    public record FastMover(SimulatedBody body, Vector3fc centre, float radius) {}

    /** In metres a step. */
    private static final float FAST = 0.05f;

    /** If the frame ends less than this many seconds after its last step, the difference is only rounding. */
    private static final double ROUNDING_SECONDS = 1e-6;

    private final StepState state;
    private final SimulatedBody body;
    private final BodyPose start = new BodyPose();
    private final BodyPose target = new BodyPose();

    private final transient BodyPose stepEnd = new BodyPose();
    private boolean arrived;

    KinematicMove(StepState state, SimulatedBody body) {
        this.state = state;
        this.body = body;
        state.motion.pose(body, start);
    }

    void setTarget(BodyPose pose) {
        target.set(pose);
        arrived = false;
    }

    void beforeStep() {
        StepClock clock = state.clock;
        int step = state.stepInFrame();
        double elapsed = (step + 1) * clock.stepSeconds() - clock.carriedSeconds();
        double remaining = (clock.steps() - step - 1) * clock.stepSeconds() + clock.leftoverSeconds();
        arrived = remaining < ROUNDING_SECONDS || start.isSame(target);
        if (arrived) {
            stepEnd.set(target);
        } else {
            float fraction = elapsed > 0 ? (float) (elapsed / (elapsed + remaining)) : 0;
            start.position.lerp(target.position, fraction, stepEnd.position);
            Rotations.slerp(start.rotation, target.rotation, fraction, stepEnd.rotation)
                    .normalize();
        }
        state.moveKinematic(body, stepEnd);
    }

    /** Adds the body to a list if it is solid, and {@link #beforeStep} has just sent it far. */
    void addIfFast(List<FastMover> list, BodyPose scratch) {
        BodyPose stepStart = state.motion.previousPose(body, scratch);
        float size = body.spec.shape().boundingRadius();
        float shift = stepStart.position.distance(stepEnd.position);
        float cosine = stepStart.rotation.dot(stepEnd.rotation);
        float distance = shift + 2 * size * (float) Math.sqrt(Math.max(0, 1 - cosine * cosine));
        if (distance > FAST && !body.spec.isTrigger()) {
            list.add(new FastMover(body, new Vector3f(stepStart.position), size + shift));
        }
    }

    void visitState(StateVisitor visitor) {
        visitor.enter(body);
        start.visitState("moveStart", visitor);
        target.visitState("moveTarget", visitor);
        visitor.leave();
    }

    /** Ends a frame, which may have had no step, and returns whether the move is over. */
    boolean endFrame() {
        start.set(target);
        return arrived;
    }

    void save(SaveWriter out) {
        out.object("body", body);
        start.save(out, "start");
        target.save(out, "target");
    }

    KinematicMove load(SaveReader in) {
        start.load(in, "start");
        target.load(in, "target");
        return this;
    }
}
