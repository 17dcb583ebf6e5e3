package dev.detent.benchmarks.scheduler.counting;

import static java.util.Objects.requireNonNull;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import com.artemis.annotations.SkipWire;
import com.artemis.utils.IntBag;
import dev.detent.benchmarks.scheduler.counting.ArtemisTickWorkload.Counter;
import dev.detent.benchmarks.scheduler.counting.ArtemisTickWorkload.TimedCounter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The class that is copied to make each Artemis system. Each gets its own loop, as Artemis's bytecode weaver would give
 * it.
 */
public final class ArtemisSystemTemplate extends BaseEntitySystem {
    private final Class<? extends Counter> type;
    private final long[] now;

    @SkipWire
    private @Nullable ComponentMapper<? extends Counter> mapper;

    /** A system for one component class, which reads the time from a shared one-element array. */
    public ArtemisSystemTemplate(Class<? extends Counter> type, long[] now) {
        super(Aspect.all(List.of(type)));
        this.type = type;
        this.now = now;
    }

    @Override
    protected void initialize() {
        mapper = world.getMapper(type);
    }

    @Override
    protected void processSystem() {
        ComponentMapper<? extends Counter> components = requireNonNull(mapper);
        IntBag entities = subscription.getEntities();
        int[] ids = entities.getData();
        int count = entities.size();
        if (TimedCounter.class.isAssignableFrom(type)) {
            long time = now[0];
            for (int i = 0; i < count; i++) {
                TimedCounter data = (TimedCounter) components.get(ids[i]);
                if (time >= data.deadline) {
                    data.deadline = TickWorkload.nextDeadline(data.deadline, data.interval, time);
                    data.ticks++;
                    data.elapsed += data.interval * 1e-9f;
                }
            }
        } else {
            float delta = world.delta;
            for (int i = 0; i < count; i++) {
                Counter data = components.get(ids[i]);
                data.ticks++;
                data.elapsed += delta;
            }
        }
    }
}
