package dev.detent.physics.scene;

import dev.detent.assets.Assets;
import dev.detent.physics.BodySpec;
import dev.detent.physics.CharacterSpec;
import dev.detent.physics.MeshShape;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.plugin.Data;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3fc;

/** Reads {@code body} and {@code character} entries. */
public final class BodyReader {
    private static final List<String> ANY_MOTION =
            List.of("motion", "friction", "restitution", "trigger", "layer", "mask");
    private static final List<String> DYNAMIC_ONLY =
            List.of("mass", "damping", "angularDamping", "velocity", "angularVelocity", "ccd", "sleep");

    private static final Set<String> BODY_KEYS =
            Collections.unmodifiableSet(new LinkedHashSet<>(Stream.of(ShapeReader.KEYS, ANY_MOTION, DYNAMIC_ONLY)
                    .flatMap(List::stream)
                    .toList()));

    private final ShapeReader shapes;
    private final CollisionLayers layers;

    /** Reads for one scene. */
    public BodyReader(Assets assets, CollisionLayers layers) {
        shapes = new ShapeReader(assets);
        this.layers = layers;
    }

    /** The keys of a body. */
    public static Set<String> bodyKeys() {
        return BODY_KEYS;
    }

    /** The keys of a character. */
    public static Set<String> characterKeys() {
        return Set.of("capsule", "stepHeight", "maxSlope", "push", "walk", "layer", "mask");
    }

    /** Reads a body. */
    public BodySpec body(Data data, String what) {
        BodySpec plain = BodySpec.of(shapes.read(data, what));
        Data still = Data.numbers(0, 0, 0);
        boolean trigger = data.get("trigger").or(false).asBoolean();
        // A trigger that fell through the world, or a mesh that cannot move, would be no use as a default.
        String usualMotion = trigger || plain.shape() instanceof MeshShape ? "static" : "dynamic";
        BodySpec spec = plain.withMotion(data.get("motion").or(usualMotion).asEnum(Motion.class))
                .withMass(SceneValues.number(data.get("mass").or(plain.mass()), PhysicsRange.MASS))
                .withFriction(SceneValues.number(data.get("friction").or(plain.friction()), PhysicsRange.FRICTION))
                .withRestitution(SceneValues.number(data.get("restitution").or(0), PhysicsRange.RESTITUTION))
                .withDamping(SceneValues.number(data.get("damping").or(0), PhysicsRange.DAMPING))
                .withAngularDamping(
                        SceneValues.number(data.get("angularDamping").or(0), PhysicsRange.DAMPING))
                .withVelocity(SceneValues.vector(data.get("velocity").or(still), PhysicsRange.VELOCITY))
                .withAngularVelocity(
                        SceneValues.angularVelocity(data.get("angularVelocity").or(still)))
                .withContinuousCollision(data.get("ccd").or(false).asBoolean())
                .withSleep(data.get("sleep").or(true).asBoolean())
                .withTrigger(trigger)
                .withLayer(layers.layer(data.get("layer")))
                .withMask(layers.mask(data.get("mask")));
        if (plain.shape() instanceof MeshShape && data.get("mass").isPresent()) {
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
        CharacterSpec plain =
                CharacterSpec.of(capsule.isPresent() ? ShapeReader.capsule(capsule) : new Shape.Capsule(0.4f, 1.8f));
        Data slope = data.get("maxSlope");
        return plain.withStepHeight(
                        SceneValues.number(data.get("stepHeight").or(plain.stepHeight()), PhysicsRange.LENGTH))
                .withMaxSlope(slope.isPresent() ? SceneValues.angle(slope, PhysicsRange.SLOPE) : plain.maxSlope())
                .withPushForce(SceneValues.number(data.get("push").or(plain.pushForce()), PhysicsRange.STRENGTH))
                .withLayer(layers.layer(data.get("layer")))
                .withMask(layers.mask(data.get("mask")));
    }

    private static void requireZeroVelocity(Data written, Vector3fc velocity, String what) {
        if (velocity.lengthSquared() != 0) {
            throw written.error(what + " is not dynamic, so it takes no velocity; a kinematic body follows its actor");
        }
    }
}
