package dev.detent.plugin.gameplay;

import dev.detent.plugin.Data;
import dev.detent.render.Window;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.Input;
import dev.detent.world.SimpleComponentType;

/** The component type {@code fly}. For the game thread. */
public final class FlyType extends SimpleComponentType {
    public FlyType() {
        super("fly", FlyCamera.class, "speed", "boost", "degreesPerPixel");
    }

    /** On the real clock, so that one can look round a paused or slowed world. */
    @Override
    public TickSpec defaultTick() {
        return TickSpec.in(TickGroup.POST_UPDATE_WORK).memberOf("camera").on(TickClock.REAL);
    }

    @Override
    public ComponentFactory read(ComponentDefinition definition) {
        Data data = definition.data();
        FlyInput.FlySettings settings = new FlyInput.FlySettings(
                (float) data.get("speed").or(5).asDouble(0, 1e6),
                (float) data.get("boost").or(4).asDouble(0, 1e3),
                (float) Math.toRadians(data.get("degreesPerPixel").or(0.15).asDouble(0, 90)));
        Input input = definition.service(Input.class);
        Window window = definition.findService(Window.class).orElse(null);
        return context -> new FlyCamera(context.actor(), new FlyInput(input, settings), window);
    }
}
