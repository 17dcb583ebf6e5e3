package dev.detent.physics.scene;

import dev.detent.assets.Assets;
import dev.detent.physics.BodySpec;
import dev.detent.physics.CharacterSpec;
import dev.detent.physics.MeshShape;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.plugin.Data;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3fc;

/** Reads {@code body} and {@code character} entries. */
public final class BodyReader {
    private static final List<String> ANY_MOTION =
            List.of("motion", "friction", "restitution", "trigger", "layer", "mask");
    private static final List<String> DYNAMIC_ONLY =
            List.of("mass", "damping", "angularDamping", "velocity", "angularVelocity", "ccd", "sleep");

    private final ShapeReader shapes;
    private final CollisionLayers layers;

    /** Reads for one scene. */
    public BodyReader(Assets assets, CollisionLayers layers) {
        shapes = new ShapeReader(assets);
        this.layers = layers;
    }

    /** The keys of a body. */
    public static String[] bodyKeys() {
        return Stream.of(ShapeReader.KEYS, ANY_MOTION, DYNAMIC_ONLY)
                .flatMap(List::stream)
                .toArray(String[]::new);
    }

    /** Reads a body. */
    public BodySpec body(Data data, String what) {
        BodySpec defaults = BodySpec.of(shapes.read(data, what));
        Data zero = Data.numbers(0, 0, 0);
        boolean trigger = data.get("trigger").or(false).asBoolean();
        // A trigger would fall through the world, and a mesh cannot move, so both are static by default.
        String defaultMotion = trigger || defaults.shape() instanceof MeshShape ? "static" : "dynamic";
        BodySpec spec = defaults.withMotion(data.get("motion").or(defaultMotion).asEnum(Motion.class))
                .withMass(SceneValues.number(data.get("mass").or(defaults.mass()), PhysicsRange.MASS))
                .withFriction(SceneValues.number(data.get("friction").or(defaults.friction()), PhysicsRange.FRICTION))
                .withRestitution(SceneValues.number(data.get("restitution").or(0), PhysicsRange.RESTITUTION))
                .withDamping(SceneValues.number(data.get("damping").or(0), PhysicsRange.DAMPING))
                .withAngularDamping(
                        SceneValues.number(data.get("angularDamping").or(0), PhysicsRange.DAMPING))
                .withVelocity(SceneValues.vector(data.get("velocity").or(zero), PhysicsRange.VELOCITY))
                .withAngularVelocity(
                        SceneValues.angularVelocity(data.get("angularVelocity").or(zero)))
                .withContinuousCollision(data.get("ccd").or(false).asBoolean())
                .withSleep(data.get("sleep").or(true).asBoolean())
                .withTrigger(trigger)
                .withLayer(layers.layer(data.get("layer")))
                .withMask(layers.mask(data.get("mask")));
        if (defaults.shape() instanceof MeshShape && data.get("mass").isPresent()) {
            throw data.get("mass")
                    .error(what + " has a mesh, which cannot move; use a hull or a compound, or give no mass");
        }
        if (spec.motion() != Motion.DYNAMIC) {
            requireZeroVelocity(data.get("velocity"), spec.velocity(), what);
            requireZeroVelocity(data.get("angularVelocity"), spec.angularVelocity(), what);
        }
        return spec;
    }

    /** Reads a character. */
    public CharacterSpec character(Data data) {
        Data capsule = data.get("capsule");
        CharacterSpec defaults =
                CharacterSpec.of(capsule.isPresent() ? ShapeReader.capsule(capsule) : new Shape.Capsule(0.4f, 1.8f));
        Data slope = data.get("maxSlope");
        return defaults.withStepHeight(
                        SceneValues.number(data.get("stepHeight").or(defaults.stepHeight()), PhysicsRange.LENGTH))
                .withMaxSlope(slope.isPresent() ? SceneValues.angle(slope, PhysicsRange.SLOPE) : defaults.maxSlope())
                .withPushForce(SceneValues.number(data.get("push").or(defaults.pushForce()), PhysicsRange.STRENGTH))
                .withLayer(layers.layer(data.get("layer")))
                .withMask(layers.mask(data.get("mask")));
    }

    private static void requireZeroVelocity(Data written, Vector3fc velocity, String what) {
        if (velocity.lengthSquared() != 0) {
            throw written.error(what + " is not dynamic, so it takes no velocity; a kinematic body follows its actor");
        }
    }
}
