package acme.rise;

import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentType;
import java.util.Set;

public final class RiseType implements ComponentType {
    @Override
    public String name() {
        return "rise";
    }

    @Override
    public Class<? extends Component> componentClass() {
        return Rise.class;
    }

    @Override
    public Set<String> keys() {
        return Set.of("step");
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Build.reach("read");
        int step = definition.data().get("step").or(1).asInt(1, 100);
        return context -> new Rise(context, step);
    }
}
