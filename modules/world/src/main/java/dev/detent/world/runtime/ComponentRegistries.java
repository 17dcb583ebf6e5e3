package dev.detent.world.runtime;

import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerFunction;
import dev.detent.tick.TimerHandle;
import dev.detent.tick.TimerSpec;
import dev.detent.tick.Timers;
import dev.detent.tick.api.state.SavedType;

/** What a component's context hands out to register with. They are classes, so that a save can hold one. */
final class ComponentRegistries {
    private ComponentRegistries() {}

    /** One of a slot's registries. */
    sealed interface OfSlot {
        ComponentSlot slot();
    }

    record Ticks(ComponentSlot slot) implements TickRegistry, OfSlot {
        @Override
        public TickHandle register(TickSpec spec, TickFunction function) {
            return slot.registerFunction(spec, function);
        }
    }

    record Presentations(ComponentSlot slot) implements TickRegistry, OfSlot {
        @Override
        public TickHandle register(TickSpec spec, TickFunction function) {
            return slot.registerPresentation(spec, function);
        }
    }

    record OwnTimers(ComponentSlot slot) implements Timers, OfSlot {
        @Override
        public TimerHandle start(TimerSpec spec, TimerFunction function) {
            return slot.startTimer(spec, function);
        }
    }

    static SavedType<OfSlot> savedType() {
        return SavedType.of(
                "world.registry",
                OfSlot.class,
                (out, registry) -> {
                    out.object("context", registry.slot());
                    out.text(
                            "of",
                            registry instanceof Ticks
                                    ? "ticks"
                                    : registry instanceof Timers ? "timers" : "presentations");
                },
                in -> {
                    ComponentSlot slot = in.object("context", ComponentSlot.class);
                    return switch (in.text("of")) {
                        case "ticks" -> new Ticks(slot);
                        case "timers" -> new OwnTimers(slot);
                        default -> new Presentations(slot);
                    };
                });
    }
}
