package dev.detent.benchmarks.crowd;

import dev.detent.benchmarks.contest.Contestant;
import java.util.SplittableRandom;
import java.util.function.Function;

/** Drives one side through a crowd's frames, and checks its ticks against the count that the rules give. */
public final class CrowdContestant implements Contestant {
    private final Roles roles;
    private final Side side;
    private final SplittableRandom victims = new SplittableRandom(SEED);
    private long frames;
    private long retiredTicks;

    /** Builds a side for a crowd. */
    public CrowdContestant(Crowd crowd, Function<Roles, Side> builder) {
        roles = new Roles(crowd);
        side = builder.apply(roles);
    }

    @Override
    public void frame() {
        for (int i = 0; i < roles.crowd.replacedPerFrame(); i++) {
            retiredTicks += side.replace(victims.nextInt(roles.crowd.size()));
        }
        frames++;
        side.frame(endOf(frames), endOf(frames) - endOf(frames - 1));
    }

    /** Replays the choice of victims, so that the measured frames need keep no books. */
    @Override
    public void verify() {
        int size = roles.crowd.size();
        long[] framesBefore = new long[size];
        SplittableRandom replay = new SplittableRandom(SEED);
        long expectedRetired = 0;
        for (long frame = 0; frame < frames; frame++) {
            for (int i = 0; i < roles.crowd.replacedPerFrame(); i++) {
                int seat = replay.nextInt(size);
                expectedRetired += ticksBetween(seat, framesBefore[seat], frame);
                framesBefore[seat] = frame;
            }
        }
        Contestant.check("Ticks of the replaced functions", retiredTicks, expectedRetired);
        for (int seat = 0; seat < size; seat++) {
            Contestant.check("Ticks in a seat", side.ticks(seat), ticksBetween(seat, framesBefore[seat], frames));
        }
    }

    @Override
    public void close() {
        side.close();
    }

    private long ticksBetween(int seat, long before, long last) {
        int interval = roles.interval(seat);
        return interval == 0 || last == before ? last - before : 1 + (endOf(last) - endOf(before + 1)) / interval;
    }

    private static long endOf(long frame) {
        return frame * 1_000_000_000L / HERTZ;
    }
}
