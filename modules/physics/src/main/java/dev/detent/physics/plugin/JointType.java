package dev.detent.physics.plugin;

import dev.detent.physics.Joint;
import dev.detent.physics.JointSpec;
import dev.detent.physics.scene.JointReader;
import dev.detent.plugin.Data;
import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentType;
import java.util.Set;

/** The {@code joint} entries of scene files. */
public final class JointType implements ComponentType {
    @Override
    public String name() {
        return "joint";
    }

    @Override
    public Class<? extends Component> componentClass() {
        return Joint.class;
    }

    @Override
    public Set<String> keys() {
        return JointReader.keys();
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Data data = definition.data();
        JointSpec spec = JointReader.read(data);
        if (data.get("to").isPresent()) {
            data.get("to").asString();
        }
        definition.service(PhysicsService.class).require(spec.needs(), data.location(), definition.description());
        return context -> new SceneJoint(context, spec, data);
    }
}
