package dev.detent.plugin.gameplay;

import dev.detent.plugin.Data;
import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentType;
import dev.detent.world.Input;
import java.util.Set;

/** The component type {@code player}. For the game thread. */
public final class PlayerType implements ComponentType {
    @Override
    public String name() {
        return "player";
    }

    @Override
    public Class<? extends Component> componentClass() {
        return Player.class;
    }

    @Override
    public Set<String> keys() {
        return Set.of("speed", "jump");
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Data data = definition.data();
        Player.Tuning tuning = new Player.Tuning(
                data.get("speed").or(4).asFloat(0, 1000), data.get("jump").or(5).asFloat(0, 1000), data.location());
        Input input = definition.service(Input.class);
        return context -> new Player(context.actor(), input, tuning);
    }
}
