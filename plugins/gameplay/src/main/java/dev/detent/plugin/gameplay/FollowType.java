package dev.detent.plugin.gameplay;

import dev.detent.plugin.Data;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.SimpleComponentType;
import org.joml.Vector3f;

/** The component type {@code follow}. For the game thread. */
public final class FollowType extends SimpleComponentType {
    private static final double MAX_OFFSET = 1e6;

    public FollowType() {
        super("follow", FollowCamera.class, "target", "offset", "lag", "turnWithTarget");
    }

    /** It ticks in paused frames too, since the target can still be teleported then. */
    @Override
    public TickSpec defaultTick() {
        return TickSpec.in(TickGroup.POST_UPDATE_WORK).memberOf("camera").on(TickClock.UNPAUSED);
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Data data = definition.data();
        Data target = data.get("target");
        if (target.asString().isEmpty()) {
            throw target.expected("an actor's name");
        }
        Data offset = data.get("offset").or(Data.numbers(0, 2, 6));
        Vector3f place = new Vector3f(offset.asFloats(3));
        offset.items().forEach(part -> part.asFloat(-MAX_OFFSET, MAX_OFFSET));
        FollowCamera.FollowSettings settings = new FollowCamera.FollowSettings(
                target,
                place,
                data.get("lag").or(0).asFloat(0, 60),
                data.get("turnWithTarget").or(false).asBoolean());
        return context -> new FollowCamera(context, settings);
    }
}
