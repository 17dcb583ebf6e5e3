package dev.detent.animation.component;

import dev.detent.animation.definition.ClipBlend;
import dev.detent.animation.sampling.ClipLibrary;
import dev.detent.animation.sampling.RootPath;
import dev.detent.animation.sampling.RootStep;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.world.Actor;
import dev.detent.world.Rotations;
import dev.detent.world.pose.NestedPose;
import dev.detent.world.pose.PoseView;
import dev.detent.world.pose.RootMotionReceiver;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Sums up one tick's root motion over the clips and layers of a component, and moves the actor by it. */
final class RootMotion {
    private final transient ClipLibrary library;
    private final transient RootStep ofStretch = new RootStep();
    private final transient RootStep ofPlayback = new RootStep();
    private final transient RootStep ofLayer = new RootStep();
    private final transient RootStep total = new RootStep();
    private final transient Matrix4f matrix = new Matrix4f();
    private final transient Vector3f vector = new Vector3f();
    private final transient Quaternionf turn = new Quaternionf();

    private float x;
    private float y;
    private float z;
    private float radians;

    RootMotion(ClipLibrary library) {
        this.library = library;
    }

    /** Adds a part of a playback's advance that does not cross the end of a cycle. */
    void addStretch(ClipBlend blend, float value, double from, double to) {
        int lower = blend.lowerMember(value);
        float share = blend.upperShare(lower, value);
        ofStretch.clear();
        addMember(blend, lower, from, to, 1 - share);
        if (share > 0) {
            addMember(blend, lower + 1, from, to, share);
        }
        ofPlayback.append(ofStretch);
    }

    void endPlayback(float weight) {
        ofLayer.add(ofPlayback, weight);
        ofPlayback.clear();
    }

    /** {@code covered} is the total weight of the layer's clips. */
    void endLayer(float weight, float covered) {
        total.scale(1 - weight * covered);
        total.add(ofLayer, weight);
        ofLayer.clear();
    }

    void endTick() {
        x = (float) total.x;
        y = (float) total.y;
        z = (float) total.z;
        radians = (float) total.radians;
        total.clear();
    }

    /**
     * A character gets a velocity, so that walls stop it. Its origin is in the middle of its capsule and a model's is
     * at the feet, so the model is usually on a child of the character.
     */
    void move(Actor actor, long nanos) {
        Actor walker = walkerOf(actor);
        if (walker != null) {
            // Physics ignores an actor's own dilation.
            double gameNanos = nanos == 0 || actor.timeDilation() == 0 ? 0 : nanos / actor.timeDilation();
            actor.matrix(matrix)
                    .transformDirection(translation(vector))
                    .mul(gameNanos > 0 ? (float) (1e9 / gameNanos) : 0);
            walker.component(RootMotionReceiver.class).setRootVelocity(vector, (long) gameNanos);
        } else if (x != 0 || y != 0 || z != 0) {
            actor.setPosition(actor.matrix(matrix).transformPosition(translation(vector)));
        }
        if (radians != 0) {
            Actor turned = walker == null ? actor : walker;
            boolean reversed = isMirrored(actor) != (!turned.equals(actor) && isMirrored(turned));
            turned.rotate(Rotations.aboutY(reversed ? -radians : radians, turn));
        }
    }

    Vector3f translation(Vector3f dest) {
        return dest.set(x, y, z);
    }

    Quaternionf turn(Quaternionf dest) {
        return Rotations.aboutY(radians, dest);
    }

    void visitState(StateVisitor visitor) {
        visitor.vector("rootMotion", x, y, z);
        visitor.number("rootTurn", radians);
    }

    void write(SaveWriter out) {
        out.floats("rootMotion", x, y, z, radians);
    }

    void read(SaveReader in) {
        float[] step = in.has("rootMotion") ? in.finiteFloats("rootMotion", 4) : new float[4];
        x = step[0];
        y = step[1];
        z = step[2];
        radians = step[3];
    }

    private static @Nullable Actor walkerOf(Actor actor) {
        if (actor.findComponent(RootMotionReceiver.class).isPresent()) {
            return actor;
        }
        // Actor.parent would allocate for each actor in each frame.
        Actor parent = (Actor) ((NestedPose) actor).parent(PoseView.LIVE);
        return parent != null && parent.findComponent(RootMotionReceiver.class).isPresent() ? parent : null;
    }

    /** A mirrored actor turns the other way. */
    private boolean isMirrored(Actor actor) {
        actor.localScale(vector);
        return vector.x * vector.z < 0;
    }

    private void addMember(ClipBlend blend, int member, double from, double to, float weight) {
        RootPath path = library.clip(blend.clip(member)).rootPath();
        if (path != null) {
            path.addStep(library.mixer(), blend.seconds(member, from), blend.seconds(member, to), weight, ofStretch);
        }
    }
}
