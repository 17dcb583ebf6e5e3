package dev.detent.tick.scheduler.plan;

import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.tick.scheduler.time.Period;
import java.time.Duration;
import java.util.List;

/** Makes again the spec that an entry did not keep. */
final class Specs {
    private Specs() {}

    static TickSpec of(Entry entry, List<TickHandle> prerequisites) {
        TickSpec spec =
                entry.traits.spec().named(entry.name()).ownedBy(entry.owner()).inLevel(entry.level);
        spec = entry.enabled ? spec : spec.disabled();
        spec = prerequisites.isEmpty() ? spec : spec.after(prerequisites.toArray(new TickHandle[0]));
        spec = entry.vertex == null ? spec : entry.vertex.addSetsTo(spec);
        Period period = entry.period;
        if (period == null) {
            return spec;
        }
        return switch (period.unit()) {
            case NANOS -> spec.every(Duration.ofNanos(period.amount()));
            case HERTZ -> spec.atRate((int) period.amount());
            case FRAMES -> spec.everyFrames((int) period.amount());
        };
    }
}
