package dev.detent.launcher;

import dev.detent.engine.Engine;
import dev.detent.insight.profile.Histogram;
import dev.detent.physics.Physics;
import dev.detent.plugin.Backend;
import dev.detent.plugin.BackendChoice;
import dev.detent.render.Rendering;
import java.math.BigDecimal;
import java.util.Optional;

/** The lines that end a run. A {@code Formatter} would be a noticeable part of a short one. */
final class Summary {
    private static final int LABEL_WIDTH = 12;

    private final StringBuilder text = new StringBuilder();

    Summary(Engine engine, String rate, Histogram times) {
        Physics physics = engine.service(Physics.class);
        addBackend("physics", physics.backend());
        addBackend("renderer", engine.service(Rendering.class).backend());
        add("frames", engine.frameCount() + " " + rate);
        add("actors", Integer.toString(engine.actorCount()));
        add("ticks", Long.toString(engine.tickCount()));
        add(
                "frame time",
                "median " + millis(times.percentile(50)) + ", 99th percentile " + millis(times.percentile(99)));
        if (physics.droppedNanos() > 0) {
            add("dropped", millis(physics.droppedNanos()) + " of physics time, over the limit on steps in a frame");
        }
        add("state hash", engine.stateHash());
    }

    void add(String label, String value) {
        text.append(label)
                .append(" ".repeat(Math.max(0, LABEL_WIDTH - label.length())))
                .append(value)
                .append('\n');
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
        return BigDecimal.valueOf((nanos + 500) / 1000, 3).toPlainString() + " ms";
    }
}
