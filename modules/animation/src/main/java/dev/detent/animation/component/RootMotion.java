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
import dev.detent.world.pose.Walking;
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

    /** An actor that walks, as a character does, gets a velocity, so that walls stop it. */
    void move(Actor actor, @Nullable Walking walking, float seconds) {
        if (walking != null) {
            float perSecond = seconds > 0 ? (float) actor.timeDilation() / seconds : 0;
            walking.setWalk(
                    actor.matrix(matrix).transformDirection(translation(vector)).mul(perSecond));
        } else if (x != 0 || y != 0 || z != 0) {
            actor.setPosition(actor.matrix(matrix).transformPosition(translation(vector)));
        }
        if (radians != 0) {
            // A mirrored actor turns the other way.
            actor.localScale(vector);
            actor.rotate(Rotations.aboutY(vector.x * vector.z < 0 ? -radians : radians, turn));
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

    private void addMember(ClipBlend blend, int member, double from, double to, float weight) {
        RootPath path = library.clip(blend.clip(member)).rootPath();
        if (path != null) {
            path.addStep(library.mixer(), blend.seconds(member, from), blend.seconds(member, to), weight, ofStretch);
        }
    }
}
