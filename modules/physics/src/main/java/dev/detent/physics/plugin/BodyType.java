package dev.detent.physics.plugin;

import dev.detent.physics.Body;
import dev.detent.physics.BodySpec;
import dev.detent.physics.LockedAxis;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import dev.detent.physics.service.BodyFactory;
import dev.detent.physics.service.CollisionLayers;
import dev.detent.physics.service.PhysicsWorld;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.plugin.Data;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The component type {@code body}. */
public final class BodyType extends SimpleComponentType {
    private static final List<String> ANY_MOTION =
            List.of("motion", "friction", "restitution", "trigger", "layer", "mask");
    private static final List<String> DYNAMIC_ONLY = List.of(
            "mass", "damping", "angularDamping", "velocity", "angularVelocity", "gravityScale", "lock", "ccd", "sleep");

    /** In the order of {@link LockedAxis}. */
    private static final List<String> LOCKS = List.of("x", "y", "z", "rotationX", "rotationY", "rotationZ");

    public BodyType() {
        super(
                "body",
                Body.class,
                Stream.of(ShapeReader.KEYS, ANY_MOTION, DYNAMIC_ONLY)
                        .flatMap(List::stream)
                        .toArray(String[]::new));
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Data data = definition.data();
        String what = definition.description();
        PhysicsWorld physics = definition.service(PhysicsWorld.class);
        Shape shape = definition.service(ShapeReader.class).read(data, what);
        return BodyFactory.ofBody(physics, readSpec(data, what, shape, physics.layers), data.location(), what);
    }

    private static BodySpec readSpec(Data data, String what, Shape shape, CollisionLayers layers) {
        BodySpec defaults = BodySpec.of(shape);
        Data zero = Data.numbers(0, 0, 0);
        boolean trigger = data.get("trigger").or(false).asBoolean();
        // A trigger would fall through the world, and a mesh cannot move, so both are static by default.
        Optional<String> surface = BodyFactory.surfaceKind(shape);
        String defaultMotion = trigger || surface.isPresent() ? "static" : "dynamic";
        BodySpec spec = defaults.withMotion(data.get("motion").or(defaultMotion).asEnum(Motion.class))
                .withMass(PhysicsRange.MASS.read(data.get("mass").or(defaults.mass())))
                .withFriction(PhysicsRange.FRICTION.read(data.get("friction").or(defaults.friction())))
                .withRestitution(
                        PhysicsRange.RESTITUTION.read(data.get("restitution").or(0)))
                .withDamping(PhysicsRange.DAMPING.read(data.get("damping").or(0)))
                .withAngularDamping(
                        PhysicsRange.DAMPING.read(data.get("angularDamping").or(0)))
                .withVelocity(
                        PhysicsRange.VELOCITY.readVector(data.get("velocity").or(zero)))
                .withAngularVelocity(
                        readAngularVelocity(data.get("angularVelocity").or(zero)))
                .withGravityScale(
                        PhysicsRange.GRAVITY_SCALE.read(data.get("gravityScale").or(1)))
                .withLocks(readLocks(data.get("lock").or(Data.list(List.of()))))
                .withContinuousCollision(data.get("ccd").or(false).asBoolean())
                .withSleep(data.get("sleep").or(true).asBoolean())
                .withTrigger(trigger)
                .withLayer(layers.layer(data.get("layer")))
                .withMask(layers.mask(data.get("mask")));
        if (surface.isPresent() && data.get("mass").isPresent()) {
            throw data.get("mass")
                    .error(what + " has a " + surface.get()
                            + ", which cannot move; use a hull or a compound, or give no mass");
        }
        if (spec.motion() != Motion.DYNAMIC) {
            requireZeroVelocity(data.get("velocity"), spec.velocity(), what);
            requireZeroVelocity(data.get("angularVelocity"), spec.angularVelocity(), what);
        }
        return spec;
    }

    private static LockedAxis[] readLocks(Data list) {
        return list.items().stream()
                .map(name -> {
                    if (!LOCKS.contains(name.asString())) {
                        throw name.unknown("axis", LOCKS);
                    }
                    return LockedAxis.values()[LOCKS.indexOf(name.asString())];
                })
                .toArray(LockedAxis[]::new);
    }

    /** Reads degrees a second, and returns radians a second. */
    private static Vector3f readAngularVelocity(Data data) {
        float[] parts = data.asFloats(3);
        data.items().forEach(PhysicsRange.ANGULAR_VELOCITY::readDegrees);
        return new Vector3f(parts).mul((float) Math.toRadians(1));
    }

    private static void requireZeroVelocity(Data written, Vector3fc velocity, String what) {
        if (velocity.lengthSquared() != 0) {
            throw written.error(what + " is not dynamic, so it takes no velocity; a kinematic body follows its actor");
        }
    }
}
