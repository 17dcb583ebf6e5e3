package acme.rise;

import acme.rise.api.Altimeter;
import dev.detent.plugin.Data;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerSpec;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import dev.detent.world.World;
import java.time.Duration;

public final class RisePlugin implements Plugin {
    private PluginContext context;
    private long installs;

    public RisePlugin() {
        Build.reach("constructor");
    }

    @Override
    public void install(PluginContext context) {
        this.context = context;
        context.claimSceneKey("sky");
        context.publish(Altimeter.class, Build::speed);
        context.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS).anyThread(), tick -> {});
        context.timers().start(TimerSpec.after(Duration.ofDays(1)), timer -> {});
        context.onFrameEnd(() -> {});
        World world = context.service(World.class);
        if (context.settings().get("spawn").or(false).asBoolean()) {
            world.spawn(ActorSpec.of("coded")
                    .with(ComponentSpec.of("rise", Rise.class, made -> new Rise(made, 100)))
                    .with(ComponentSpec.of("typeless", Component.class, made -> new Component() {})));
        }
        Build.reach("install");
        context.warn("install " + ++installs);
    }

    @Override
    public Data save() {
        return Data.of(installs);
    }

    @Override
    public void restore(Data state) {
        installs = state.asLong();
    }

    @Override
    public void stop() {
        context.warn("stop");
        Build.reach("stop");
    }
}
