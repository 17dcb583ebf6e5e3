package dev.detent.physics.plugin;

import dev.detent.physics.Joint;
import dev.detent.physics.JointSpec;
import dev.detent.physics.service.PhysicsWorld;
import dev.detent.physics.validation.BodyErrors;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.plugin.Data;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;
import java.util.List;
import org.joml.Vector3f;

/** The component type {@code joint}. */
public final class JointType extends SimpleComponentType {
    public JointType() {
        super(
                "joint",
                Joint.class,
                "kind",
                "to",
                "anchor",
                "otherAnchor",
                "axis",
                "limits",
                "swing",
                "motor",
                "spring",
                "breakForce",
                "breakTorque",
                "collide");
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Data data = definition.data();
        JointSpec spec = readSpec(data);
        if (data.get("to").isPresent()) {
            // The actor is looked up later, but a value of the wrong type is refused now.
            data.get("to").asString();
        }
        definition.service(PhysicsWorld.class).require(spec.needs(), data.location(), definition.description());
        return context -> new SceneJoint(context, spec, data);
    }

    /** Reads every key except {@code to}, which can be resolved only once the actors exist. */
    private static JointSpec readSpec(Data data) {
        JointSpec spec = JointSpec.of(data.get("kind").asEnum(JointSpec.Kind.class));
        for (String key : data.keys()) {
            JointSpec before = spec;
            spec = BodyErrors.locatedAt(data.get(key), () -> apply(before, key, data.get(key)));
        }
        return spec;
    }

    private static JointSpec apply(JointSpec spec, String key, Data value) {
        return switch (key) {
            case "anchor" -> spec.withAnchor(PhysicsRange.COORDINATE.readVector(value));
            case "otherAnchor" -> spec.withOtherAnchor(PhysicsRange.COORDINATE.readVector(value));
            case "axis" -> spec.withAxis(new Vector3f(value.asFloats(3)));
            case "limits" -> limits(spec, value);
            case "swing" -> spec.withSwingLimit(PhysicsRange.SWING.readDegrees(value));
            case "motor" -> motor(spec, value);
            case "spring" -> spring(spec, value.allowKeys("spring", List.of("stiffness", "damping")));
            case "breakForce" -> spec.withBreakForce(PhysicsRange.STRENGTH.read(value));
            case "breakTorque" -> spec.withBreakTorque(PhysicsRange.STRENGTH.read(value));
            case "collide" -> spec.withCollision(value.asBoolean());
            default -> spec;
        };
    }

    private static JointSpec limits(JointSpec spec, Data pair) {
        float[] ends = pair.asFloats(2);
        return spec.kind() == JointSpec.Kind.HINGE
                ? spec.withLimits(
                        PhysicsRange.ANGLE.readDegrees(pair.items().get(0)),
                        PhysicsRange.ANGLE.readDegrees(pair.items().get(1)))
                : spec.withLimits(ends[0], ends[1]);
    }

    private static JointSpec spring(JointSpec spec, Data spring) {
        return spec.withSpring(
                PhysicsRange.STRENGTH.read(spring.get("stiffness")),
                PhysicsRange.STRENGTH.read(spring.get("damping").or(0)));
    }

    private static JointSpec motor(JointSpec spec, Data motor) {
        if (spec.kind() == JointSpec.Kind.SLIDER) {
            motor.allowKeys("a slider's motor", List.of("speed", "force"));
            return spec.withMotor(
                    PhysicsRange.VELOCITY.read(motor.get("speed")), PhysicsRange.STRENGTH.read(motor.get("force")));
        }
        motor.allowKeys("motor", List.of("speed", "torque"));
        return spec.withMotor(
                PhysicsRange.ANGULAR_VELOCITY.readDegrees(motor.get("speed")),
                PhysicsRange.STRENGTH.read(motor.get("torque")));
    }
}
