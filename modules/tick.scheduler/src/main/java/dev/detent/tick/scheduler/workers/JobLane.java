package dev.detent.tick.scheduler.workers;

import java.util.ArrayList;
import java.util.List;

/** The posted jobs that have the same start and end group, in order. The job queue's lock guards it. */
final class JobLane {
    private final List<WorkerJob> jobs = new ArrayList<>();
    private int claimed;
    private int done;
    private long lastLayer = -1;
    private int beforeLastLayer;

    void post(WorkerJob job, long layer) {
        if (layer != lastLayer) {
            lastLayer = layer;
            beforeLastLayer = jobs.size();
        }
        jobs.add(job);
    }

    /** How many jobs were posted before a layer. No later layer may have been posted. */
    int postedBefore(long layer) {
        return layer == lastLayer ? beforeLastLayer : jobs.size();
    }

    /** The number of leading jobs that are done. */
    int done() {
        return done;
    }

    WorkerJob job(int index) {
        return jobs.get(index);
    }

    /** The first job with unclaimed calls. */
    WorkerJob head() {
        return jobs.get(claimed);
    }

    /** Moves past the head, and returns whether there is another. */
    boolean headClaimed() {
        return ++claimed < jobs.size();
    }

    void jobDone() {
        while (done < claimed && jobs.get(done).unfinished == 0) {
            done++;
        }
    }

    void clear() {
        jobs.clear();
        claimed = 0;
        done = 0;
        lastLayer = -1;
    }
}
