package dev.detent.physics.plugin;

import dev.detent.physics.CharacterBody;
import dev.detent.physics.CharacterSpec;
import dev.detent.physics.Shape;
import dev.detent.physics.service.BodyFactory;
import dev.detent.physics.service.CollisionLayers;
import dev.detent.physics.service.PhysicsWorld;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.plugin.Data;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;
import org.joml.Vector3fc;

/** The component type {@code character}. */
public final class CharacterType extends SimpleComponentType {
    public CharacterType() {
        super("character", CharacterBody.class, "capsule", "stepHeight", "maxSlope", "push", "walk", "layer", "mask");
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Data data = definition.data();
        PhysicsWorld physics = definition.service(PhysicsWorld.class);
        CharacterSpec spec = readSpec(data, physics.layers);
        Vector3fc walk = PhysicsRange.VELOCITY.readVector(data.get("walk").or(Data.numbers(0, 0, 0)));
        return BodyFactory.ofCharacter(physics, spec, walk, data.location(), definition.description());
    }

    private static CharacterSpec readSpec(Data data, CollisionLayers layers) {
        Data capsule = data.get("capsule");
        CharacterSpec defaults =
                CharacterSpec.of(capsule.isPresent() ? ShapeReader.capsule(capsule) : new Shape.Capsule(0.4f, 1.8f));
        Data slope = data.get("maxSlope");
        return defaults.withStepHeight(
                        PhysicsRange.LENGTH.read(data.get("stepHeight").or(defaults.stepHeight())))
                .withMaxSlope(slope.isPresent() ? PhysicsRange.SLOPE.readDegrees(slope) : defaults.maxSlope())
                .withPushForce(PhysicsRange.STRENGTH.read(data.get("push").or(defaults.pushForce())))
                .withLayer(layers.layer(data.get("layer")))
                .withMask(layers.mask(data.get("mask")));
    }
}
