package dev.detent.benchmarks.crowd;

import dev.detent.benchmarks.contest.Behaviour;
import java.util.PriorityQueue;

/** A {@link PriorityQueue} of deadlines, for crowds that are all on intervals. */
public final class QueueSide implements Side {
    private final Cast cast;
    private final PriorityQueue<Alarm> alarms = new PriorityQueue<>();

    /** Fills the queue. */
    public QueueSide(Roles roles) {
        cast = new Cast(roles);
        for (int seat = 0; seat < roles.crowd.size(); seat++) {
            alarms.add(new Alarm(cast.bySeat[seat], roles.interval(seat)));
        }
    }

    @Override
    public int replace(int seat) {
        throw new UnsupportedOperationException("This side runs only crowds that stay the same.");
    }

    @Override
    public int ticks(int seat) {
        return cast.bySeat[seat].ticks();
    }

    @Override
    public void frame(long nowNanos, long deltaNanos) {
        while (alarms.element().deadline <= nowNanos) {
            Alarm alarm = alarms.remove();
            alarm.behaviour.update(alarm.interval * 1e-9f);
            alarm.deadline = Deadlines.next(alarm.deadline, alarm.interval, nowNanos);
            alarms.add(alarm);
        }
    }

    private static final class Alarm implements Comparable<Alarm> {
        private final Behaviour behaviour;
        private final int interval;
        private long deadline;

        Alarm(Behaviour behaviour, int interval) {
            this.behaviour = behaviour;
            this.interval = interval;
        }

        @Override
        public int compareTo(Alarm other) {
            return Long.compare(deadline, other.deadline);
        }
    }
}
