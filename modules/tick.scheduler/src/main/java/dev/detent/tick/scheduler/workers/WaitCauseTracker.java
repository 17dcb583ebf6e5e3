package dev.detent.tick.scheduler.workers;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.scheduler.probe.ProfilerProbe;
import dev.detent.tick.scheduler.probe.ThreadTimestamp;

/**
 * Works out, for a profiler, the last thing that each chunk or wait was waiting for: the release of its job, the end of
 * a job in a lane that it awaits, or whatever held up the job ahead of it in its own lane. The job queue's lock guards
 * it.
 */
final class WaitCauseTracker {
    private final JobLane[] lanes;
    /** For each lane, when its latest claim became possible. */
    private final ThreadTimestamp[] opened;

    /**
     * When a job was released and when it ended. Once it counts as done, its end also covers the jobs before it in its
     * lane.
     */
    static final class JobTimestamps {
        private final ThreadTimestamp release = new ThreadTimestamp();
        private final ThreadTimestamp end = new ThreadTimestamp();
    }

    WaitCauseTracker(JobLane[] lanes) {
        this.lanes = lanes;
        opened = new ThreadTimestamp[lanes.length];
        for (int lane = 0; lane < lanes.length; lane++) {
            opened[lane] = new ThreadTimestamp();
            opened[lane].setToNow();
        }
    }

    void posted(WorkerJob job) {
        if (job.timestamps == null) {
            job.timestamps = new JobTimestamps();
        }
        job.timestamps.release.setToNow();
        job.timestamps.end.set(job.timestamps.release);
    }

    /** Records a finished chunk. {@code doneBefore} is how many jobs of its lane were done before it finished. */
    void chunkFinished(JobChunk chunk, WorkerJob job, int doneBefore) {
        of(job).end.advanceTo(chunk.context.probe().lastEnd());
        JobLane lane = lanes[job.lane];
        for (int i = Math.max(1, doneBefore); i < lane.done(); i++) {
            of(lane.job(i)).end.advanceTo(of(lane.job(i - 1)).end);
        }
    }

    void claimed(JobChunk chunk, WorkerJob job) {
        ThreadTimestamp ready = opened[job.lane];
        ready.advanceTo(of(job).release);
        advance(ready, job.awaitedJobCounts, job.awaitedLanes);
        chunk.context.probe().ready().set(ready);
    }

    void waitOver(JobChunk chunk, int[] awaitedCounts, int laneMask) {
        ProfilerProbe probe = chunk.context.probe();
        probe.ready().set(probe.lastEnd());
        advance(probe.ready(), awaitedCounts, laneMask);
    }

    private void advance(ThreadTimestamp ready, int[] awaitedCounts, int laneMask) {
        int index = 0;
        for (int rest = laneMask; rest != 0; rest &= rest - 1) {
            int jobs = awaitedCounts[index++];
            if (jobs > 0) {
                ready.advanceTo(of(lanes[Integer.numberOfTrailingZeros(rest)].job(jobs - 1)).end);
            }
        }
    }

    private static JobTimestamps of(WorkerJob job) {
        return requireNonNull(job.timestamps);
    }
}
