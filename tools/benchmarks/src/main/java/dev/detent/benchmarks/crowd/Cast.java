package dev.detent.benchmarks.crowd;

import dev.detent.benchmarks.contest.Behaviour;
import dev.detent.benchmarks.contest.Contestant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The behaviours of a crowd, by seat. They are made before any side sees them, so every side gets the same heap. */
final class Cast {
    private static final int MAX_GAP_BYTES = 1024;

    final Behaviour[] bySeat;

    private final Roles roles;
    private final Behaviour[] prototypes;
    private final List<byte[]> gaps = new ArrayList<>();

    Cast(Roles roles) {
        this.roles = roles;
        prototypes = Behaviour.prototypes(roles.crowd.classes());
        bySeat = new Behaviour[roles.crowd.size()];
        List<Integer> seats =
                new ArrayList<>(IntStream.range(0, bySeat.length).boxed().toList());
        Random random = new Random(Contestant.SEED);
        if (roles.crowd.scattered()) {
            Collections.shuffle(seats, random);
        }
        System.gc();
        for (int seat : seats) {
            renew(seat);
            if (roles.crowd.scattered()) {
                gaps.add(new byte[random.nextInt(MAX_GAP_BYTES)]);
            }
        }
        // A full collection keeps the order of addresses, and later young ones leave these objects where they are.
        System.gc();
    }

    Behaviour renew(int seat) {
        Behaviour behaviour = prototypes[roles.kind[seat]].another();
        bySeat[seat] = behaviour;
        return behaviour;
    }
}
