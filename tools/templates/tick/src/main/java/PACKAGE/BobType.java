package {{package}};

import dev.detent.plugin.Data;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;

/** Lets scene files name {@link Bob}. */
public final class BobType extends SimpleComponentType {
    /** Gives the component's name in scene files, its class, and the keys that it accepts. */
    public BobType() {
        super("{{id}}.bob", Bob.class, "height", "period");
    }

    /**
     * Declares what a tick touches, so that tests catch any other access and any missing order. Without {@code
     * onGameThread}, the ticks would run in parallel, which pays once they do more work.
     */
    @Override
    public TickSpec defaultTick() {
        return TickSpec.in(TickGroup.PRE_PHYSICS)
                .declaring(TickAccess.ownFields().movesOwnActor().onGameThread());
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
