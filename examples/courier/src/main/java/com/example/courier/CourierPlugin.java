package com.example.courier;

import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.world.ComponentTypes;

/** Adds the example's component types. The rest of it is the scene. */
public final class CourierPlugin implements Plugin {
    @Override
    public void install(PluginContext context) {
        ComponentTypes types = context.service(ComponentTypes.class);
        types.add("courier", Courier.class, Courier::new);
        types.add("carrier", ParcelCarrier.class, ParcelCarrier.Settings.class, ParcelCarrier::new);
        types.add("gaze", Gaze.class, Gaze.Settings.class, Gaze::new).ticking(Gaze.TICK);
    }
}
