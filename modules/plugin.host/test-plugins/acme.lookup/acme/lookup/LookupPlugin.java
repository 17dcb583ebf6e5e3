package acme.lookup;

import dev.detent.plugin.Data;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerSpec;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

public final class LookupPlugin implements Plugin {
    private PluginContext context;

    public LookupPlugin() {
        Library.use("constructor");
    }

    @Override
    public void install(PluginContext context) {
        this.context = context;
        Library.use("install");
        context.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS).anyThread(), tick -> {
            Library.use("anyThread");
            tick.defer(() -> Library.use("deferred"));
        });
        context.timers().start(TimerSpec.nextFrame(), timer -> Library.use("timer"));
        context.onFrameStart(() -> Library.use("startHook"));
        context.onFrameEnd(() -> Library.use("endHook"));
        Executor executor = context.service(TickControl.class).executor();
        executor.execute(() -> Library.use("executor"));
        // The JDK wraps the work in a class of its own, and hands it in from a thread that the plugin did not start.
        context.service(CompletableFuture.class).thenRunAsync(() -> Library.use("future"), executor);
    }

    @Override
    public Data save() {
        Library.use("pluginSave");
        return Data.absent();
    }

    @Override
    public void stop() {
        Library.use("stop");
        Library.FOUND.forEach(context::warn);
    }
}
