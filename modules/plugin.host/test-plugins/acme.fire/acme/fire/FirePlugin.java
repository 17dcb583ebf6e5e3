package acme.fire;

import dev.detent.plugin.Data;
import dev.detent.plugin.Default;
import dev.detent.plugin.Help;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.plugin.Range;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentTypes;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;

/** Declares its types and its settings through records, in a package that it does not open. */
public final class FirePlugin implements Plugin {
    record Tuning(
            @Range(min = 0) int fuel, @Default("false") boolean wet) {}

    enum Flame {
        RED,
        PALE_BLUE
    }

    record Spark(@Default("1") int weight) {}

    record Settings(
            @Help("Damage in a second.") @Range(above = 0, max = 100)
            float damage,

            @Default("2.5") Duration lasts,
            @Default("red") Flame flame,
            @Default("[]") List<Spark> sparks,
            @Default("[10, 20, 30]") Quaternionfc lean,
            Optional<Path> sound) {}

    @Override
    public void install(PluginContext context) {
        ComponentTypes types = context.service(ComponentTypes.class);
        types.add("burning", Burning.class, Settings.class, (unused, settings) -> new Burning(settings))
                .ticking(TickSpec.in(TickGroup.valueOf("PRE_PHYSICS")));
        context.warn(context.settings(Tuning.class).toString());
        types.add("torch", Torch.class, Torch::new);
    }

    static final class Burning implements Component, TickFunction {
        private final Settings settings;
        private long ticks;

        Burning(Settings settings) {
            this.settings = settings;
        }

        @Override
        public void tick(TickContext tick) {
            ticks++;
        }

        @Override
        public Data save() {
            return Data.object()
                    .put("ticks", Data.of(ticks))
                    .put("settings", Data.of(settings.toString()))
                    .build();
        }

        @Override
        public void restore(Data state) {
            ticks = state.get("ticks").asLong();
        }
    }

    /** Sets its own actor alight in its first tick, with settings that no scene has. */
    static final class Torch implements Component, TickFunction {
        private final ComponentContext context;

        Torch(ComponentContext context) {
            this.context = context;
        }

        @Override
        public void tick(TickContext tick) {
            if (tick.frame() == 1) {
                Settings hot = new Settings(
                        7.1f,
                        Duration.ofMillis(1100),
                        Flame.PALE_BLUE,
                        List.of(new Spark(4)),
                        new Quaternionf(0.1f, 0.7f, 0.1f, 0.7f),
                        Optional.empty());
                context.actor()
                        .addComponent(context.service(ComponentTypes.class).spec(hot));
            }
        }
    }
}
