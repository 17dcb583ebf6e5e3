package dev.detent.physics.plugin;

import dev.detent.physics.CharacterBody;
import dev.detent.physics.CharacterSpec;
import dev.detent.physics.Motion;
import dev.detent.physics.scene.BodyReader;
import dev.detent.physics.scene.SceneValues;
import dev.detent.physics.validation.PhysicsRange;
import dev.detent.plugin.Data;
import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentType;
import java.util.Set;
import org.joml.Vector3fc;

/** The {@code character} entries of scene files. */
public final class CharacterType implements ComponentType {
    static final String NAME = "character";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Class<? extends Component> componentClass() {
        return CharacterBody.class;
    }

    @Override
    public Set<String> keys() {
        return BodyReader.characterKeys();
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
