package acme.rise;

import dev.detent.plugin.Data;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import java.util.function.Supplier;
import org.joml.Vector3f;

final class Rise implements Component, TickFunction, Supplier<TickHandle> {
    private final ComponentContext context;
    private final int step;
    private long ticks;

    Rise(ComponentContext context, int step) {
        this.context = context;
        this.step = step;
        context.onDestroyed(() -> context.service(TickControl.class).setTimeDilation(2));
        Build.reach("create");
    }

    @Override
    public void begin() {
        Build.reach("begin");
    }

    @Override
    public void tick(TickContext tick) {
        ticks++;
        context.actor().setPosition(context.actor().position(new Vector3f()).add(0, step * Build.speed(), 0));
    }

    @Override
    public Data save() {
        Build.reach("save");
        return Data.object().put("ticks", Data.of(ticks)).put("step", Data.of(step)).build();
    }

    @Override
    public void restore(Data state) {
        Build.reach("restore");
        ticks = state.get("ticks").asLong();
    }

    @Override
    public void end() {
        Build.reach("end");
    }

    @Override
    public TickHandle get() {
        return context.tickHandle();
    }
}
