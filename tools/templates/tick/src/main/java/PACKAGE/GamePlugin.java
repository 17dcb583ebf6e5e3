package {{package}};

import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.world.ComponentTypes;

/** Lets scene files name the components. Each takes one line here. */
public final class GamePlugin implements Plugin {
    @Override
    public void install(PluginContext context) {
        ComponentTypes types = context.service(ComponentTypes.class);
        types.add("{{id}}.bob", Bob.class, Bob.Settings.class, Bob::new).ticking(Bob.TICK);
    }
}
