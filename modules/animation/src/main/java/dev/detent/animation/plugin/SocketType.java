package dev.detent.animation.plugin;

import dev.detent.animation.component.AnimationServices;
import dev.detent.animation.component.SocketComponent;
import dev.detent.animation.component.SocketFactory;
import dev.detent.plugin.Data;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;
import dev.detent.world.source.ReplaceableComponentType;

/** The component type {@code socket}. */
public final class SocketType extends SimpleComponentType implements ReplaceableComponentType {
    public SocketType() {
        super("socket", SocketComponent.class, "node");
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Data data = definition.data();
        data.get("node").asString();
        return new SocketFactory(definition.service(AnimationServices.class), data.get("node"), null);
    }
}
