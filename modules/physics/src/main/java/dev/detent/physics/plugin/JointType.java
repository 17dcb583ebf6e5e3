package dev.detent.physics.plugin;

import dev.detent.physics.Joint;
import dev.detent.physics.JointSpec;
import dev.detent.physics.scene.JointReader;
import dev.detent.plugin.Data;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;

/** The component type {@code joint}. */
public final class JointType extends SimpleComponentType {
    public JointType() {
        super(
                "joint",
                Joint.class,
                "kind",
                "to",
                "anchor",
                "otherAnchor",
                "axis",
                "limits",
                "swing",
                "motor",
                "collide");
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Data data = definition.data();
        JointSpec spec = JointReader.read(data);
        if (data.get("to").isPresent()) {
            // The actor is looked up later, but a value of the wrong type is refused now.
            data.get("to").asString();
        }
        definition.service(PhysicsService.class).require(spec.needs(), data.location(), definition.description());
        return context -> new SceneJoint(context, spec, data);
    }
}
