package dev.detent.physics.plugin;

import dev.detent.physics.Body;
import dev.detent.physics.BodySpec;
import dev.detent.physics.scene.BodyReader;
import dev.detent.plugin.Data;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;

/** The component type {@code body}. */
public final class BodyType extends SimpleComponentType {
    static final String NAME = "body";

    public BodyType() {
        super(NAME, Body.class, BodyReader.bodyKeys());
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Data data = definition.data();
        BodySpec spec = definition.service(BodyReader.class).body(data, definition.description());
        return definition.service(PhysicsService.class).bodyFactory(spec, data.location(), definition.description());
    }
}
