package dev.detent.benchmarks.crowd;

import dev.detent.benchmarks.contest.Behaviour;
import java.util.Arrays;

/** An array for each group, in seat order, which keeps the prerequisites. Deadlines are polled from parallel arrays. */
public final class PlainSide implements Side {
    private final Roles roles;
    private final Cast cast;
    private final Behaviour[][] behaviours;
    private final int[][] intervals;
    private final long[][] deadlines;
    private final int[] indexInGroup;

    /** Fills the arrays. */
    public PlainSide(Roles roles) {
        this.roles = roles;
        cast = new Cast(roles);
        int groups = roles.crowd.groups();
        int[] sizes = new int[groups];
        indexInGroup = new int[roles.crowd.size()];
        Arrays.setAll(indexInGroup, seat -> sizes[roles.group(seat)]++);
        behaviours = new Behaviour[groups][];
        intervals = new int[groups][];
        deadlines = new long[groups][];
        Arrays.setAll(behaviours, group -> new Behaviour[sizes[group]]);
        Arrays.setAll(intervals, group -> new int[sizes[group]]);
        Arrays.setAll(deadlines, group -> new long[sizes[group]]);
        for (int seat = 0; seat < indexInGroup.length; seat++) {
            behaviours[roles.group(seat)][indexInGroup[seat]] = cast.bySeat[seat];
            intervals[roles.group(seat)][indexInGroup[seat]] = roles.interval(seat);
        }
    }

    @Override
    public int replace(int seat) {
        int ticks = ticks(seat);
        behaviours[roles.group(seat)][indexInGroup[seat]] = cast.renew(seat);
        deadlines[roles.group(seat)][indexInGroup[seat]] = 0;
        return ticks;
    }

    @Override
    public int ticks(int seat) {
        return cast.bySeat[seat].ticks();
    }

    @Override
    public void frame(long nowNanos, long deltaNanos) {
        float delta = deltaNanos * 1e-9f;
        for (int group = 0; group < behaviours.length; group++) {
            if (roles.crowd.timedPercent() == 0) {
                updateAll(behaviours[group], delta);
            } else {
                updateDue(behaviours[group], intervals[group], deadlines[group], nowNanos, delta);
            }
        }
    }

    private static void updateAll(Behaviour[] all, float delta) {
        for (Behaviour behaviour : all) {
            behaviour.update(delta);
        }
    }

    private static void updateDue(Behaviour[] all, int[] intervals, long[] deadlines, long now, float delta) {
        for (int i = 0; i < all.length; i++) {
            if (now >= deadlines[i]) {
                all[i].update(intervals[i] == 0 ? delta : intervals[i] * 1e-9f);
                deadlines[i] = Deadlines.next(deadlines[i], intervals[i], now);
            }
        }
    }
}
