package dev.detent.benchmarks.scheduler.graph;

import static dev.detent.tick.TickGroup.PRE_PHYSICS;

import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.tick.scheduler.TickScheduler;
import java.util.Arrays;
import java.util.SplittableRandom;

/** The random graph on the scheduler, with some edges moved to another prerequisite before each frame. */
public final class DetentGraphRunner extends RandomGraphRunner {
    private final TickScheduler scheduler = TickScheduler.builder().workers(0).build();
    private final TickHandle[] handles;
    private final int movedPerFrame;
    private final SplittableRandom random = new SplittableRandom(SEED + 1);

    /** Registers the graph. Each move removes one edge and adds one. */
    public DetentGraphRunner(int size, int movedPerFrame) {
        super(size);
        this.movedPerFrame = movedPerFrame;
        handles = new TickHandle[size];
        for (int index = 0; index < size; index++) {
            TickHandle[] after = Arrays.stream(prerequisites[index])
                    .mapToObj(other -> handles[other])
                    .toArray(TickHandle[]::new);
            handles[index] = scheduler.register(TickSpec.in(PRE_PHYSICS).after(after), functions[index]);
        }
    }

    @Override
    public void frame() {
        for (int i = 0; i < movedPerFrame; i++) {
            int index = random.nextInt(1, handles.length);
            int[] own = prerequisites[index];
            int which = random.nextInt(own.length);
            handles[index].removePrerequisite(handles[own[which]]);
            own[which] = random.nextInt(index);
            handles[index].addPrerequisite(handles[own[which]]);
        }
        scheduler.tick(TickScheduler.fixedDeltaNanos(++frames, HERTZ));
    }

    @Override
    public void close() {
        scheduler.close();
    }
}
