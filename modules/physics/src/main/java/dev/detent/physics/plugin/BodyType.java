package dev.detent.physics.plugin;

import dev.detent.physics.Body;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import dev.detent.physics.limits.Range;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentType;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3fc;

/** Reads {@code body} entries of scene files. */
public final class BodyType implements ComponentType {
    static final String NAME = "body";

    private static final List<String> SHAPES = List.of("box", "sphere", "capsule");
    private static final List<String> ALWAYS = List.of("motion", "friction", "restitution");
    private static final List<String> DYNAMIC_ONLY =
            List.of("mass", "damping", "angularDamping", "velocity", "angularVelocity", "ccd");

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Class<? extends Component> componentClass() {
        return Body.class;
    }

    @Override
    public Set<String> keys() {
        return Stream.of(SHAPES, ALWAYS, DYNAMIC_ONLY)
                .flatMap(List::stream)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Data data = definition.data();
        BodySpec plain = BodySpec.of(shape(definition));
        Data still = Data.numbers(0, 0, 0);
        BodySpec spec = plain.withMotion(data.get("motion").or("dynamic").asEnum(Motion.class))
                .withMass(Values.number(data.get("mass").or(plain.mass()), Range.MASS))
                .withFriction(Values.number(data.get("friction").or(plain.friction()), Range.FRICTION))
                .withRestitution(Values.number(data.get("restitution").or(0), Range.RESTITUTION))
                .withDamping(Values.number(data.get("damping").or(0), Range.DAMPING))
                .withAngularDamping(Values.number(data.get("angularDamping").or(0), Range.DAMPING))
                .withVelocity(Values.vector(data.get("velocity").or(still), Range.VELOCITY))
                .withAngularVelocity(
                        Values.angularVelocity(data.get("angularVelocity").or(still)))
                .withContinuousCollision(data.get("ccd").or(false).asBoolean());
        if (spec.motion() != Motion.DYNAMIC) {
            refuseMovement(data.get("velocity"), spec.velocity(), definition);
            refuseMovement(data.get("angularVelocity"), spec.angularVelocity(), definition);
        }
        return definition.service(LivePhysics.class).factory(spec, data.location());
    }

    private static void refuseMovement(Data written, Vector3fc velocity, ComponentDefinition definition) {
        if (velocity.lengthSquared() != 0) {
            throw written.error(definition.description()
                    + " is not dynamic, so it takes no velocity; a kinematic body follows its actor");
        }
    }

    private static Shape shape(ComponentDefinition definition) {
        Data data = definition.data();
        List<String> given = data.keys().stream().filter(SHAPES::contains).toList();
        if (given.isEmpty()) {
            throw data.error(definition.description() + " needs a shape: \"box\", \"sphere\" or \"capsule\"");
        }
        if (given.size() > 1) {
            throw new InputException(
                    data.get(given.get(1)).keyLocation(),
                    definition.description() + " has both \"" + given.get(0) + "\" and \"" + given.get(1)
                            + "\"; keep one");
        }
        Data size = data.get(given.get(0));
        return switch (given.get(0)) {
            case "box" -> box(Values.vector(size, Range.SIZE));
            case "sphere" -> new Shape.Sphere(Values.number(size, Range.SIZE));
            default -> capsule(size);
        };
    }

    private static Shape box(Vector3fc size) {
        return new Shape.Box(size.x(), size.y(), size.z());
    }

    private static Shape capsule(Data size) {
        size.allowKeys("capsule", List.of("radius", "height"));
        float radius = Values.number(size.get("radius"), Range.SIZE);
        float height = Values.number(size.get("height"), Range.SIZE);
        if (height < 2 * radius) {
            throw size.get("height").expected("at least twice the radius, since it includes the caps");
        }
        return new Shape.Capsule(radius, height);
    }
}
