package dev.detent.physics.plugin;

import dev.detent.physics.Body;
import dev.detent.physics.BodySpec;
import dev.detent.physics.scene.BodyReader;
import dev.detent.plugin.Data;
import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentType;
import java.util.Set;

/** The {@code body} entries of scene files. */
public final class BodyType implements ComponentType {
    static final String NAME = "body";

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
        return BodyReader.bodyKeys();
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Data data = definition.data();
        BodySpec spec = definition.service(BodyReader.class).body(data, definition.description());
        return definition.service(PhysicsService.class).bodyFactory(spec, data.location(), definition.description());
    }
}
