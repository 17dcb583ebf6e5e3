package dev.detent.tick.scheduler.workers;

import java.util.ArrayList;
import java.util.List;

/** The jobs of one start and end group, in the order they were posted. The board's lock guards it. */
final class Lane {
    private final List<Job> jobs = new ArrayList<>();
    private int claimed;
    private int done;
    private long lastLayer = -1;
    private int beforeLastLayer;

    void post(Job job, long layer) {
        if (layer != lastLayer) {
            lastLayer = layer;
            beforeLastLayer = jobs.size();
        }
        jobs.add(job);
    }

    /** The number of jobs posted by layers before one, which is the latest so far. */
    int postedBefore(long layer) {
        return layer == lastLayer ? beforeLastLayer : jobs.size();
    }

    /** The number of leading jobs that are done. */
    int done() {
        return done;
    }

    Job job(int index) {
        return jobs.get(index);
    }

    /** The first job with unclaimed calls. */
    Job head() {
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
