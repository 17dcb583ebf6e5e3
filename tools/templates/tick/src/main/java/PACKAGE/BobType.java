package {{package}};

import dev.detent.plugin.Data;
import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentType;
import java.util.Set;

/** Lets scene files name {@link Bob}. */
public final class BobType implements ComponentType {
    @Override
    public String name() {
        return "{{id}}.bob";
    }

    @Override
    public Class<? extends Component> componentClass() {
        return Bob.class;
    }

    @Override
    public Set<String> keys() {
        return Set.of("height", "period");
    }

    /** A wrong value becomes an error with the scene's file, line and column. */
    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Data data = definition.data();
        float height = data.get("height").or(1).asPositiveFloat();
        float period = data.get("period").or(2).asPositiveFloat();
        return context -> new Bob(context, height, period);
    }
}
