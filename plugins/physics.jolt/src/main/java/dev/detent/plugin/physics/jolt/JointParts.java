package dev.detent.plugin.physics.jolt;

import com.github.stephengold.joltjni.ConeConstraintSettings;
import com.github.stephengold.joltjni.DistanceConstraint;
import com.github.stephengold.joltjni.DistanceConstraintSettings;
import com.github.stephengold.joltjni.FixedConstraintSettings;
import com.github.stephengold.joltjni.HingeConstraintSettings;
import com.github.stephengold.joltjni.PointConstraintSettings;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.SixDofConstraintSettings;
import com.github.stephengold.joltjni.SliderConstraintSettings;
import com.github.stephengold.joltjni.TwoBodyConstraintSettings;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EConstraintSpace;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointSpec;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Makes the constraints of a joint. They depend on its spec, its ends and its bodies' shapes, and not on any pose. */
final class JointParts {
    private static final EConstraintSpace LOCAL = EConstraintSpace.LocalToBodyCOM;

    private final JoltJoint joint;
    private final JointSpec spec;
    private final EndFrame base;
    private final EndFrame moving;

    /** An end, measured from its body's centre of mass. */
    private record EndFrame(RVec3 point, Vec3 x, Vec3 y) {
        static EndFrame of(JointEnd end, @Nullable JoltBody body) {
            return new EndFrame(
                    JoltMath.point(JoltJoint.arm(end, body)),
                    JoltMath.vector(new Vector3f(1, 0, 0).rotate(end.rotation())),
                    JoltMath.vector(new Vector3f(0, 1, 0).rotate(end.rotation())));
        }
    }

    private JointParts(JoltJoint joint) {
        this.joint = joint;
        spec = joint.spec;
        base = EndFrame.of(joint.second, joint.secondBody);
        moving = EndFrame.of(joint.first, joint.firstBody);
    }

    /** In the order of their roles. */
    static List<JointPart> of(JoltJoint joint) {
        JointParts maker = new JointParts(joint);
        List<JointPart> parts = new ArrayList<>(List.of(maker.make(JointPart.PartRole.MAIN)));
        if (joint.spec.hasSpring()) {
            parts.add(maker.make(JointPart.PartRole.SPRING));
        }
        if (joint.hasStops()) {
            parts.add(maker.make(JointPart.PartRole.LOWER_STOP));
            parts.add(maker.make(JointPart.PartRole.UPPER_STOP));
            parts.get(parts.size() - 2).drive(0, 0, Float.MAX_VALUE);
            parts.get(parts.size() - 1).drive(0, -Float.MAX_VALUE, 0);
        }
        return parts;
    }

    /** A constraint for one step, which keeps a ball joint from swinging faster than a speed about an axis. */
    static JointPart swingStop(JoltJoint joint, Vector3fc axis, float speed) {
        SixDofConstraintSettings settings = new SixDofConstraintSettings();
        Vec3 x = JoltMath.vector(axis);
        settings.setAxisX1(x);
        settings.setAxisX2(x);
        settings.setAxisY1(x.getNormalizedPerpendicular());
        settings.setAxisY2(x.getNormalizedPerpendicular());
        JointPart stop = new JointPart(joint, JointPart.PartRole.UPPER_STOP, JointPart.PartType.SWING_STOP, settings);
        stop.drive(speed, -Float.MAX_VALUE, 0);
        return stop;
    }

    private JointPart make(JointPart.PartRole role) {
        return switch (spec.kind()) {
            case FIXED -> new JointPart(joint, role, JointPart.PartType.FIXED, fixed());
            case BALL ->
                spec.isLimited()
                        ? new JointPart(joint, role, JointPart.PartType.CONE, cone())
                        : new JointPart(joint, role, JointPart.PartType.POINT, point());
            case HINGE -> new JointPart(joint, role, JointPart.PartType.HINGE, hinge(role));
            case SLIDER -> new JointPart(joint, role, JointPart.PartType.SLIDER, slider(role));
            case DISTANCE -> distance(role);
        };
    }

    private TwoBodyConstraintSettings fixed() {
        FixedConstraintSettings settings = new FixedConstraintSettings();
        settings.setSpace(LOCAL);
        settings.setPoint1(base.point);
        settings.setAxisX1(base.x);
        settings.setAxisY1(base.y);
        settings.setPoint2(moving.point);
        settings.setAxisX2(moving.x);
        settings.setAxisY2(moving.y);
        return settings;
    }

    private TwoBodyConstraintSettings point() {
        PointConstraintSettings settings = new PointConstraintSettings();
        settings.setSpace(LOCAL);
        settings.setPoint1(base.point);
        settings.setPoint2(moving.point);
        return settings;
    }

    private TwoBodyConstraintSettings cone() {
        ConeConstraintSettings settings = new ConeConstraintSettings();
        settings.setSpace(LOCAL);
        settings.setPoint1(base.point);
        settings.setTwistAxis1(base.x);
        settings.setPoint2(moving.point);
        settings.setTwistAxis2(moving.x);
        settings.setHalfConeAngle(spec.upperLimit());
        return settings;
    }

    private TwoBodyConstraintSettings hinge(JointPart.PartRole role) {
        HingeConstraintSettings settings = new HingeConstraintSettings();
        settings.setSpace(LOCAL);
        settings.setPoint1(base.point);
        settings.setHingeAxis1(base.x);
        settings.setNormalAxis1(base.y);
        settings.setPoint2(moving.point);
        settings.setHingeAxis2(moving.x);
        settings.setNormalAxis2(moving.y);
        if (role == JointPart.PartRole.MAIN && spec.isLimited() && !joint.isWideHinge()) {
            settings.setLimitsMin(spec.lowerLimit());
            settings.setLimitsMax(spec.upperLimit());
        }
        return settings;
    }

    private TwoBodyConstraintSettings slider(JointPart.PartRole role) {
        SliderConstraintSettings settings = new SliderConstraintSettings();
        settings.setSpace(LOCAL);
        settings.setPoint1(base.point);
        settings.setSliderAxis1(base.x);
        settings.setNormalAxis1(base.y);
        settings.setPoint2(moving.point);
        settings.setSliderAxis2(moving.x);
        settings.setNormalAxis2(moving.y);
        if (role == JointPart.PartRole.MAIN && spec.isLimited()) {
            settings.setLimitsMin(spec.lowerLimit());
            settings.setLimitsMax(spec.upperLimit());
        }
        return settings;
    }

    private JointPart distance(JointPart.PartRole role) {
        DistanceConstraintSettings settings = new DistanceConstraintSettings();
        settings.setSpace(LOCAL);
        settings.setPoint1(base.point);
        settings.setPoint2(moving.point);
        JointPart part = new JointPart(joint, role, JointPart.PartType.DISTANCE, settings);
        DistanceConstraint constraint = (DistanceConstraint) part.constraint;
        if (role == JointPart.PartRole.SPRING) {
            constraint.setDistance(spec.restLength(), spec.restLength());
        } else {
            // At a least distance of zero, a rope whose ends start together would stick.
            constraint.setDistance(spec.lowerLimit() > 0 ? spec.lowerLimit() : -1, spec.upperLimit());
        }
        return part;
    }
}
