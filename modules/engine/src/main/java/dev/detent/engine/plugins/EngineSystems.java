package dev.detent.engine.plugins;

import dev.detent.engine.presentation.Presenter;
import dev.detent.scene.Scene;
import dev.detent.tick.scheduler.TickScheduler;
import dev.detent.world.runtime.WorldHost;
import java.util.function.Consumer;

/** The parts of an engine that its plugins work on. Any thread may use {@code warnings}. */
public record EngineSystems(
        TickScheduler scheduler,
        Scene scene,
        WorldHost world,
        Presenter presenter,
        ServiceRegistry services,
        FrameHooks startHooks,
        FrameHooks endHooks,
        Consumer<String> warnings,
        boolean dedicatedServer) {}
