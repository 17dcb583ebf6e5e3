package dev.detent.launcher.command;

import dev.detent.engine.Engine;
import dev.detent.insight.profile.Histogram;
import dev.detent.physics.Physics;
import dev.detent.plugin.Backend;
import dev.detent.plugin.BackendChoice;
import dev.detent.render.Rendering;
import java.util.Locale;
import java.util.Optional;

/** The table that is printed at the end of a run. */
final class RunSummary {
    private final StringBuilder text = new StringBuilder();

    RunSummary(Engine engine, String frames, Histogram times) {
        Physics physics = engine.service(Physics.class);
        addBackend("physics", physics.backend());
        addBackend("renderer", engine.service(Rendering.class).backend());
        add("frames", frames);
        add("actors", Integer.toString(engine.actorCount()));
        add("ticks", Long.toString(engine.tickCount()));
        add(
                "frame time",
                "median " + millis(times.percentile(50)) + ", 99th percentile " + millis(times.percentile(99)));
        if (engine.droppedNanos() > 0) {
            add("ran slow", "by " + millis(engine.droppedNanos()) + ", when frames and drawing could not keep up");
        }
        if (physics.droppedNanos() > 0) {
            add("dropped", millis(physics.droppedNanos()) + " of physics time, over the limit on steps in a frame");
        }
    }

    void add(String label, String value) {
        text.append(String.format(Locale.ROOT, "%-12s%s\n", label, value));
    }

    @Override
    public String toString() {
        return text.toString();
    }

    static <B extends Backend> String idOf(Optional<BackendChoice<B>> choice) {
        return choice.map(made -> made.backend().id()).orElse("none");
    }

    private <B extends Backend> void addBackend(String label, Optional<BackendChoice<B>> choice) {
        add(label, idOf(choice));
        choice.ifPresent(made -> made.passedOver().forEach((id, why) -> add("", "passed over " + id + ": " + why)));
    }

    private static String millis(long nanos) {
        return String.format(Locale.ROOT, "%.3f ms", nanos / 1e6);
    }
}
