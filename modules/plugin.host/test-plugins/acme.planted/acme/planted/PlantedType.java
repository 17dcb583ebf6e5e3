package acme.planted;

import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;

public final class PlantedType extends SimpleComponentType {
    public PlantedType() {
        super("planted", Planted.class, "does", "to");
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        String does = definition.data().get("does").asString();
        String to = definition.data().get("to").or("").asString();
        return context -> new Planted(context, does, to);
    }
}
