package dev.detent.tick.scheduler.plan;

import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.scheduler.time.TickPeriod;
import dev.detent.tick.scheduler.time.TimeDilation;
import org.jspecify.annotations.Nullable;

/** The period and the dilation of a {@link TickEntry}. Most functions have neither, and are smaller without them. */
final class TickTiming {
    @Nullable
    TickPeriod period;

    int wheelId = TickEntry.NOT_IN_WHEEL;

    @Nullable
    TimeDilation dilation;

    void visitState(StateVisitor visitor) {
        if (period != null) {
            visitor.text("intervalUnit", period.unit().name());
            visitor.number("interval", period.amount());
        }
        if (dilation != null) {
            dilation.visitState(visitor);
        }
    }
}
