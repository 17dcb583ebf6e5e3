package dev.detent.tick.scheduler.plan;

import dev.detent.tick.TickSpec;
import dev.detent.tick.api.host.TickSource;

/** The name and owner of a function that belongs to no component. */
record PlainTickSource(String tickName, String tickOwner) implements TickSource {
    private static final PlainTickSource UNNAMED = new PlainTickSource("", "");

    static TickSource of(TickSpec spec) {
        return spec.name().isEmpty() && spec.owner().isEmpty()
                ? UNNAMED
                : new PlainTickSource(spec.name(), spec.owner());
    }
}
