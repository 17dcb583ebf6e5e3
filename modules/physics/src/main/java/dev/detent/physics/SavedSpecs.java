package dev.detent.physics;

import dev.detent.physics.validation.SavedValues;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/**
 * Writes this package's immutable values to a save, and makes them again through the methods that check them. It is
 * here because some must be made without being normalised a second time. The plugin looks {@link #types} up by name, so
 * that this class need not be exported.
 */
final class SavedSpecs {
    private SavedSpecs() {}

    static List<SavedType<?>> types() {
        return List.of(
                SavedType.of("physics.shape", Shape.class, SavedShapes::write, SavedShapes::read),
                SavedType.of("physics.part", CompoundShape.Part.class, SavedShapes::writePart, SavedShapes::readPart),
                SavedType.of("physics.bodySpec", BodySpec.class, SavedSpecs::writeBody, SavedSpecs::readBody),
                SavedType.of(
                        "physics.characterSpec",
                        CharacterSpec.class,
                        SavedSpecs::writeCharacter,
                        SavedSpecs::readCharacter),
                SavedType.of("physics.jointSpec", JointSpec.class, SavedSpecs::writeJoint, SavedSpecs::readJoint),
                SavedType.of("physics.stepping", Stepping.class, SavedSpecs::writeStepping, SavedSpecs::readStepping),
                SavedType.of(
                        "physics.filter",
                        QueryFilter.class,
                        SavedSpecs::writeFilter,
                        SavedSpecs::readFilter,
                        SavedSpecs::fillFilter));
    }

    private static void writeBody(SaveWriter out, BodySpec spec) {
        out.object("shape", spec.shape());
        out.constant("motion", spec.motion());
        out.number("mass", spec.mass());
        out.number("friction", spec.friction());
        out.number("restitution", spec.restitution());
        out.number("damping", spec.damping());
        out.number("angularDamping", spec.angularDamping());
        SavedValues.write(out, "velocity", spec.velocity());
        SavedValues.write(out, "angularVelocity", spec.angularVelocity());
        out.number("gravityScale", spec.gravityScale());
        out.sections("locks", spec.locks(), (lock, axis) -> lock.constant("axis", axis));
        out.flag("ccd", spec.hasContinuousCollision());
        out.flag("sleep", spec.maySleep());
        out.flag("trigger", spec.isTrigger());
        out.number("layer", spec.layer());
        out.number("mask", spec.mask());
    }

    private static BodySpec readBody(SaveReader in) {
        return BodySpec.of(in.object("shape", Shape.class))
                .withMotion(in.constant("motion", Motion.class))
                .withMass(in.finiteFloat("mass"))
                .withFriction(in.finiteFloat("friction"))
                .withRestitution(in.finiteFloat("restitution"))
                .withDamping(in.finiteFloat("damping"))
                .withAngularDamping(in.finiteFloat("angularDamping"))
                .withVelocity(SavedValues.vector(in, "velocity"))
                .withAngularVelocity(SavedValues.vector(in, "angularVelocity"))
                .withGravityScale(in.finiteFloat("gravityScale"))
                .withLocks(in.sections("locks").stream()
                        .map(lock -> lock.constant("axis", LockedAxis.class))
                        .toArray(LockedAxis[]::new))
                .withContinuousCollision(in.flag("ccd"))
                .withSleep(in.flag("sleep"))
                .withTrigger(in.flag("trigger"))
                .withLayer(anyInt(in, "layer"))
                .withMask(anyInt(in, "mask"));
    }

    private static void writeCharacter(SaveWriter out, CharacterSpec spec) {
        out.object("capsule", spec.body().shape());
        out.number("stepHeight", spec.stepHeight());
        out.number("maxSlope", spec.maxSlope());
        out.number("push", spec.pushForce());
        out.number("layer", spec.body().layer());
        out.number("mask", spec.body().mask());
    }

    private static CharacterSpec readCharacter(SaveReader in) {
        return CharacterSpec.of((Shape.Capsule) in.object("capsule", Shape.class))
                .withStepHeight(in.finiteFloat("stepHeight"))
                .withMaxSlope(in.finiteFloat("maxSlope"))
                .withPushForce(in.finiteFloat("push"))
                .withLayer(anyInt(in, "layer"))
                .withMask(anyInt(in, "mask"));
    }

    /** It writes only what this kind of joint takes. */
    private static void writeJoint(SaveWriter out, JointSpec spec) {
        JointSpec.Kind kind = spec.kind();
        out.constant("kind", kind);
        SavedValues.write(out, "anchor", spec.anchor());
        if (kind == JointSpec.Kind.DISTANCE) {
            SavedValues.write(out, "otherAnchor", spec.otherAnchor());
        } else if (kind != JointSpec.Kind.FIXED) {
            SavedValues.write(out, "axis", spec.axis());
        }
        if (spec.isLimited() && kind == JointSpec.Kind.BALL) {
            out.number("swing", spec.upperLimit());
        } else if (spec.isLimited()) {
            out.floats("limits", spec.lowerLimit(), spec.upperLimit());
        }
        if (kind == JointSpec.Kind.HINGE || kind == JointSpec.Kind.SLIDER) {
            out.floats("motor", spec.motorSpeed(), spec.motorTorque());
        }
        if (spec.hasSpring()) {
            out.floats("spring", spec.springStiffness(), spec.springDamping());
        }
        if (!Float.isNaN(spec.restLength())) {
            out.number("restLength", spec.restLength());
        }
        out.number("breakForce", spec.breakForce());
        out.number("breakTorque", spec.breakTorque());
        out.flag("collide", spec.hasCollision());
    }

    private static JointSpec readJoint(SaveReader in) {
        JointSpec spec = JointSpec.of(in.constant("kind", JointSpec.Kind.class))
                .withAnchor(SavedValues.vector(in, "anchor"))
                .withBreakForce(in.anyFloat("breakForce"))
                .withBreakTorque(in.anyFloat("breakTorque"))
                .withCollision(in.flag("collide"));
        spec = in.has("otherAnchor") ? spec.withOtherAnchor(SavedValues.vector(in, "otherAnchor")) : spec;
        spec = in.has("axis") ? spec.withUnitAxis(SavedValues.direction(in, "axis")) : spec;
        spec = in.has("swing") ? spec.withSwingLimit(in.finiteFloat("swing")) : spec;
        spec = in.has("restLength") ? spec.withRestLength(in.finiteFloat("restLength")) : spec;
        spec = withPair(in, "limits", spec, spec::withLimits);
        spec = withPair(in, "motor", spec, spec::withMotor);
        return withPair(in, "spring", spec, spec::withSpring);
    }

    private static JointSpec withPair(
            SaveReader in, String name, JointSpec spec, BiFunction<Float, Float, JointSpec> set) {
        if (!in.has(name)) {
            return spec;
        }
        float[] pair = in.finiteFloats(name, 2);
        return set.apply(pair[0], pair[1]);
    }

    private static void writeStepping(SaveWriter out, Stepping stepping) {
        out.constant("mode", stepping.mode());
        out.number("hz", stepping.hertz());
        out.number("maxSteps", stepping.maxSteps());
    }

    private static Stepping readStepping(SaveReader in) {
        return switch (in.constant("mode", Stepping.Mode.class)) {
            case FIXED -> Stepping.fixed(anyInt(in, "hz"), anyInt(in, "maxSteps"));
            case VARIABLE -> Stepping.variable();
            case SUBSTEP -> Stepping.substep(anyInt(in, "hz"), anyInt(in, "maxSteps"));
        };
    }

    private static void writeFilter(SaveWriter out, QueryFilter filter) {
        out.number("mask", filter.mask());
        out.flag("triggers", filter.triggers);
        out.objects("without", filter.excluded);
        out.objects("where", filter.conditions);
    }

    private static QueryFilter readFilter(SaveReader in) {
        return new QueryFilter(anyInt(in, "mask"), in.flag("triggers"), new ArrayList<>(), new ArrayList<>());
    }

    @SuppressWarnings("unchecked") // A predicate of anything else throws ClassCastException in the query.
    private static void fillFilter(SaveReader in, QueryFilter filter) {
        filter.excluded.addAll(in.objects("without", Body.class));
        in.objects("where", Predicate.class).forEach(filter.conditions::add);
    }

    private static int anyInt(SaveReader in, String name) {
        return in.integer(name, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }
}
