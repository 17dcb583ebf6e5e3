package dev.detent.benchmarks.crowd;

import static java.util.Objects.requireNonNull;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import com.artemis.annotations.SkipWire;
import com.artemis.utils.IntBag;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The source of every Artemis system. Each has its own loop, as Artemis's bytecode weaver would give it. */
public final class ArtemisSystemTemplate extends BaseEntitySystem {
    private final Class<? extends ArtemisData> type;
    private final long[] now;

    @SkipWire
    private @Nullable ComponentMapper<? extends ArtemisData> mapper;

    /** A system for one component class, which reads the time from a cell. */
    public ArtemisSystemTemplate(Class<? extends ArtemisData> type, long[] now) {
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
        ComponentMapper<? extends ArtemisData> components = requireNonNull(mapper);
        IntBag entities = subscription.getEntities();
        int[] ids = entities.getData();
        int count = entities.size();
        if (ArtemisSide.TimedData.class.isAssignableFrom(type)) {
            long time = now[0];
            for (int i = 0; i < count; i++) {
                ArtemisSide.TimedData data = (ArtemisSide.TimedData) components.get(ids[i]);
                if (time >= data.deadline) {
                    data.deadline = Deadlines.next(data.deadline, data.interval, time);
                    data.ticks++;
                    data.elapsed += data.interval * 1e-9f;
                }
            }
        } else {
            float delta = world.delta;
            for (int i = 0; i < count; i++) {
                ArtemisData data = components.get(ids[i]);
                data.ticks++;
                data.elapsed += delta;
            }
        }
    }
}
