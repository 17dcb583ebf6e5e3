package dev.detent.physics.plugin;

import dev.detent.physics.CharacterBody;
import dev.detent.physics.CharacterSpec;
import dev.detent.physics.Motion;
import dev.detent.physics.scene.BodyReader;
import dev.detent.physics.scene.SceneValues;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.plugin.Data;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;
import org.joml.Vector3fc;

/** The component type {@code character}. */
public final class CharacterType extends SimpleComponentType {
    static final String NAME = "character";

    public CharacterType() {
        super(NAME, CharacterBody.class, "capsule", "stepHeight", "maxSlope", "push", "walk", "layer", "mask");
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Data data = definition.data();
        CharacterSpec spec = definition.service(BodyReader.class).character(data);
        Vector3fc walk = SceneValues.vector(data.get("walk").or(Data.numbers(0, 0, 0)), PhysicsRange.VELOCITY);
        ComponentFactory plain = definition
                .service(PhysicsService.class)
                .characterFactory(spec, data.location(), definition.description());
        return new BodyFactory(Motion.KINEMATIC, true, data.location(), context -> {
            CharacterBody character = (CharacterBody) plain.create(context);
            character.setWalk(walk);
            return character;
        });
    }
}
