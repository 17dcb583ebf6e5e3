package dev.detent.plugin.gameplay;

import dev.detent.plugin.Data;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.Input;
import dev.detent.world.SimpleComponentType;

/** The component type {@code player}. For the game thread. */
public final class PlayerType extends SimpleComponentType {
    public PlayerType() {
        super("player", PlayerControls.class, "speed", "jump");
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Data data = definition.data();
        PlayerControls.PlayerSettings settings = new PlayerControls.PlayerSettings(
                data.get("speed").or(4).asFloat(0, 1000), data.get("jump").or(5).asFloat(0, 1000), data.location());
        Input input = definition.service(Input.class);
        return context -> new PlayerControls(context.actor(), input, settings);
    }
}
