package dev.detent.benchmarks.crowd;

import dev.detent.benchmarks.contest.Contestant;
import java.util.SplittableRandom;

/** The role of each seat of a crowd. */
public final class Roles {
    static final int NONE = -1;

    final Crowd crowd;
    final byte[] kind;
    final int[] intervalNanos;
    final int[] prerequisite;

    Roles(Crowd crowd) {
        this.crowd = crowd;
        kind = new byte[crowd.size()];
        intervalNanos = new int[crowd.size()];
        prerequisite = new int[crowd.size()];
        SplittableRandom random = new SplittableRandom(Contestant.SEED);
        for (int seat = 0; seat < crowd.size(); seat++) {
            kind[seat] = (byte) random.nextInt(crowd.classes());
            intervalNanos[seat] =
                    random.nextInt(100) < crowd.timedPercent() ? random.nextInt(100_000_000, 2_000_000_000) : 0;
            prerequisite[seat] = random.nextInt(100) < crowd.linkedPercent() ? pickBefore(seat, random) : NONE;
        }
    }

    /** A class belongs to one group, so that a peer can order groups by ordering its systems. */
    int group(int seat) {
        return kind[seat] * crowd.groups() / crowd.classes();
    }

    /** The interval of a seat, without touching the array where no seat has one. */
    int interval(int seat) {
        return crowd.timedPercent() == 0 ? 0 : intervalNanos[seat];
    }

    private int pickBefore(int seat, SplittableRandom random) {
        for (int attempt = 0; attempt < 100 && seat > 0; attempt++) {
            int other = random.nextInt(seat);
            if (group(other) <= group(seat)) {
                return other;
            }
        }
        return NONE;
    }
}
