package dev.detent.physics.scene;

import dev.detent.physics.Body;
import dev.detent.physics.JointSpec;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.plugin.Data;
import dev.detent.world.Actor;
import dev.detent.world.ActorReferences;
import dev.detent.world.World;
import java.util.List;
import org.joml.Vector3f;

/** Reads {@code joint} entries. */
public final class JointReader {
    private JointReader() {}

    /** Reads every key except {@code to}, which can be resolved only once the actors exist. */
    public static JointSpec read(Data data) {
        JointSpec spec = JointSpec.of(data.get("kind").asEnum(JointSpec.Kind.class));
        for (String key : data.keys()) {
            JointSpec before = spec;
            spec = SceneValues.withErrorsAt(data.get(key), () -> apply(before, key, data.get(key)));
        }
        return spec;
    }

    /** Finds the body that a joint's {@code to} names. */
    public static Body findOtherBody(Data to, Actor actor, World world) {
        Data full = ActorReferences.resolve(to, actor);
        return ActorReferences.find(full, world)
                .findComponent(Body.class)
                .orElseThrow(() -> to.error("actor " + full + " has no body to join to"));
    }

    private static JointSpec apply(JointSpec spec, String key, Data value) {
        return switch (key) {
            case "anchor" -> spec.withAnchor(SceneValues.vector(value, PhysicsRange.COORDINATE));
            case "otherAnchor" -> spec.withOtherAnchor(SceneValues.vector(value, PhysicsRange.COORDINATE));
            case "axis" -> spec.withAxis(new Vector3f(value.asFloats(3)));
            case "limits" -> limits(spec, value);
            case "swing" -> spec.withSwingLimit(SceneValues.angle(value, PhysicsRange.SWING));
            case "motor" -> motor(spec, value.allowKeys("motor", List.of("speed", "torque")));
            case "collide" -> spec.withCollision(value.asBoolean());
            default -> spec;
        };
    }

    private static JointSpec limits(JointSpec spec, Data pair) {
        float[] ends = pair.asFloats(2);
        return spec.kind() == JointSpec.Kind.HINGE
                ? spec.withLimits(
                        SceneValues.angle(pair.items().get(0), PhysicsRange.ANGLE),
                        SceneValues.angle(pair.items().get(1), PhysicsRange.ANGLE))
                : spec.withLimits(ends[0], ends[1]);
    }

    private static JointSpec motor(JointSpec spec, Data motor) {
        return spec.withMotor(
                SceneValues.angle(motor.get("speed"), PhysicsRange.ANGULAR_VELOCITY),
                SceneValues.number(motor.get("torque"), PhysicsRange.STRENGTH));
    }
}
