package dev.detent.physics.body;

import dev.detent.physics.step.Stepper;
import java.util.LinkedHashSet;
import java.util.Set;

/** The ties of one body. */
final class Bonds {
    private Set<Tie> ties = Set.of();

    void add(Tie tie) {
        if (ties.isEmpty()) {
            ties = new LinkedHashSet<>();
        }
        ties.add(tie);
    }

    void remove(Tie tie) {
        if (ties.contains(tie)) {
            ties.remove(tie);
        }
    }

    Set<Tie> all() {
        return ties;
    }

    /** Its body has entered the simulation. */
    void arrive(TieQueue queue) {
        ties.forEach(queue::queue);
    }

    /** Its body is about to leave the simulation. */
    void leave(Stepper stepper) {
        if (!ties.isEmpty()) {
            ties.stream().sorted(Tie.BY_ACTOR_NAMES).toList().forEach(tie -> tie.leave(stepper.ties()));
        }
    }
}
