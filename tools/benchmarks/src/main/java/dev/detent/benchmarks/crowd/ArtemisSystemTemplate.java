package dev.detent.benchmarks.crowd;

import static java.util.Objects.requireNonNull;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import com.artemis.annotations.SkipWire;
import com.artemis.utils.IntBag;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The class that is copied to make each Artemis system. Each gets its own loop, as Artemis's bytecode weaver would give
 * it.
 */
public final class ArtemisSystemTemplate extends BaseEntitySystem {
    private final Class<? extends ArtemisTickCounter> type;
    private final long[] now;

    @SkipWire
    private @Nullable ComponentMapper<? extends ArtemisTickCounter> mapper;

    /** A system for one component class, which reads the time from a shared one-element array. */
    public ArtemisSystemTemplate(Class<? extends ArtemisTickCounter> type, long[] now) {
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
        ComponentMapper<? extends ArtemisTickCounter> components = requireNonNull(mapper);
        IntBag entities = subscription.getEntities();
        int[] ids = entities.getData();
        int count = entities.size();
        if (ArtemisTickWorkload.TimedCounter.class.isAssignableFrom(type)) {
            long time = now[0];
            for (int i = 0; i < count; i++) {
                ArtemisTickWorkload.TimedCounter data = (ArtemisTickWorkload.TimedCounter) components.get(ids[i]);
                if (time >= data.deadline) {
                    data.deadline = IntervalDeadlines.next(data.deadline, data.interval, time);
                    data.ticks++;
                    data.elapsed += data.interval * 1e-9f;
                }
            }
        } else {
            float delta = world.delta;
            for (int i = 0; i < count; i++) {
                ArtemisTickCounter data = components.get(ids[i]);
                data.ticks++;
                data.elapsed += delta;
            }
        }
    }
}
