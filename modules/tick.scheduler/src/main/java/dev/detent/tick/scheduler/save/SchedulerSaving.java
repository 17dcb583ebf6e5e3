package dev.detent.tick.scheduler.save;

import dev.detent.tick.GameExecutor;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickLevel;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerFunction;
import dev.detent.tick.TimerHandle;
import dev.detent.tick.TimerSpec;
import dev.detent.tick.api.host.TickOwners;
import dev.detent.tick.api.host.TickSource;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.tick.scheduler.plan.SavedFunctions;
import dev.detent.tick.scheduler.plan.SavedTickLevels;
import dev.detent.tick.scheduler.plan.SavedTickSpecs;
import dev.detent.tick.scheduler.plan.TickFunctionRegistry;
import dev.detent.tick.scheduler.run.GameThreadExecutor;
import dev.detent.tick.scheduler.run.SavedTimers;
import dev.detent.tick.scheduler.run.TimerQueue;
import dev.detent.tick.scheduler.time.FrameClocks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One save or one load of a scheduler, between frames. A load calls {@link #beginLoad}, then tells it about the owners
 * of the functions, and calls {@link #finishLoad}.
 */
public final class SchedulerSaving {
    private final FrameClocks clocks;
    private final GameThreadExecutor executor;
    private final SavedTickLevels levels;
    private final SavedFunctions functions;
    private final SavedTimers timers;

    public SchedulerSaving(
            FrameClocks clocks, TickFunctionRegistry registry, TimerQueue queue, GameThreadExecutor executor) {
        this.clocks = clocks;
        this.executor = executor;
        levels = new SavedTickLevels(registry);
        functions = new SavedFunctions(registry);
        timers = new SavedTimers(queue, clocks);
    }

    /** The types of the scheduler's objects that a game may hold, which include the handles of presentations. */
    public List<SavedType<?>> savedTypes(SchedulerSaving presentations) {
        return List.of(
                functions.handleType(presentations.functions),
                timers.handleType(),
                levels.levelType(),
                levels.collectionType(),
                SavedType.of("tick.spec", TickSpec.class, SavedTickSpecs::write, SavedTickSpecs::read),
                SavedType.of("tick.access", TickAccess.class, SavedTickSpecs::writeAccess, SavedTickSpecs::readAccess),
                SavedType.of("tick.timerSpec", TimerSpec.class, SavedTimers::writeSpec, SavedTimers::readSpec),
                SavedType.of("tick.executor", GameExecutor.class, (out, any) -> {}, in -> executor.forCaller()));
    }

    public void save(SaveWriter out) {
        out.section("clocks", clocks::save);
        levels.save(out);
        functions.save(out);
        timers.save(out);
        out.objects("queuedWork", executor.ownActions());
    }

    /** What a function or a timer calls; null if it has stopped. */
    public @Nullable Object callbackOf(Object handle) {
        return handle instanceof TickHandle function ? functions.functionOf(function) : timers.functionOf(handle);
    }

    /** Stops all functions and timers, and takes on the saved clocks and levels, for the factories to see. */
    public void beginLoad(SaveReader in) {
        functions.clear();
        timers.clear();
        clocks.load(in.section("clocks"));
        levels.load(in);
    }

    public TickOwners owners() {
        return new TickOwners() {
            @Override
            public void ofComponent(
                    TickHandle handle, TickSpec spec, TickFunction function, TickSource source, TickLevel level) {
                functions.setOwner(handle, new SavedFunctions.Owner(spec, function, source, level));
            }

            @Override
            public void ofActor(TickHandle handle, TickSource source, TickLevel level) {
                functions.setOwner(handle, new SavedFunctions.Owner(null, null, source, level));
            }

            @Override
            public void drop(Object handle) {
                functions.dropped.add(handle);
                timers.dropped.add(handle);
            }
        };
    }

    /** A saved function that a plugin's install has registered too. It takes its spec from this build. */
    public void useSpec(TickHandle handle, TickSpec spec) {
        functions.setOwner(handle, new SavedFunctions.Owner(spec, null, null, null));
    }

    /** A function that a plugin's install has registered, and that the build which made the save did not have. */
    public void addNew(TickHandle handle, TickSpec spec, TickFunction function) {
        functions.added.put(handle, new SavedFunctions.Owner(spec, function, null, null));
    }

    /** The same for a timer, which starts again. */
    public void addNew(TimerHandle handle, TimerFunction function) {
        timers.added.put(handle, function);
    }

    /** Replaces whatever the factories have registered or changed by what the save has. */
    public void finishLoad(SaveReader in) {
        functions.clear();
        timers.clear();
        clocks.load(in.section("clocks"));
        levels.showAndHide(in);
        functions.load(in);
        timers.load(in);
        executor.replaceOwnActions(in.objects("queuedWork", Runnable.class));
    }
}
