package dev.detent.tick.scheduler.workers;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.scheduler.probe.Moment;
import dev.detent.tick.scheduler.probe.Probe;

/**
 * Works out, for a profiler, what each chunk and each wait was waiting for last: the release of its job, the end of
 * a job in a lane that it awaits, or whatever held up the job ahead of it in its own lane. The board's lock guards it.
 */
final class Causes {
    private final Lane[] lanes;
    /** For each lane, when its latest claim became possible. */
    private final Moment[] opened;

    /** The moments of a posted job. Once it counts as done, its end stands for the jobs before it in its lane too. */
    static final class Moments {
        private final Moment release = new Moment();
        private final Moment end = new Moment();
    }

    Causes(Lane[] lanes) {
        this.lanes = lanes;
        opened = new Moment[lanes.length];
        for (int lane = 0; lane < lanes.length; lane++) {
            opened[lane] = new Moment();
            opened[lane].setToNow();
        }
    }

    void posted(Job job) {
        if (job.moments == null) {
            job.moments = new Moments();
        }
        job.moments.release.setToNow();
        job.moments.end.set(job.moments.release);
    }

    /** Takes a chunk that was handed in, and how many jobs of its lane were done before that. */
    void handedIn(Chunk chunk, Job job, int doneBefore) {
        of(job).end.advanceTo(chunk.context.probe().lastEnd());
        Lane lane = lanes[job.lane];
        for (int i = Math.max(1, doneBefore); i < lane.done(); i++) {
            of(lane.job(i)).end.advanceTo(of(lane.job(i - 1)).end);
        }
    }

    void claimed(Chunk chunk, Job job) {
        Moment ready = opened[job.lane];
        ready.advanceTo(of(job).release);
        advance(ready, job.gates, job.awaitedLanes);
        chunk.context.probe().ready().set(ready);
    }

    void waitOver(Chunk chunk, int[] gates, int gateLanes) {
        Probe probe = chunk.context.probe();
        probe.ready().set(probe.lastEnd());
        advance(probe.ready(), gates, gateLanes);
    }

    private void advance(Moment ready, int[] gates, int gateLanes) {
        int gate = 0;
        for (int rest = gateLanes; rest != 0; rest &= rest - 1) {
            int jobs = gates[gate++];
            if (jobs > 0) {
                ready.advanceTo(of(lanes[Integer.numberOfTrailingZeros(rest)].job(jobs - 1)).end);
            }
        }
    }

    private static Moments of(Job job) {
        return requireNonNull(job.moments);
    }
}
