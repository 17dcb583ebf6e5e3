package dev.detent.physics.body;

import dev.detent.physics.step.Stepper;
import java.util.ArrayList;
import java.util.List;

/** The ties with something to tell the simulation. */
final class TieQueue {
    private final Faults faults;
    private final List<Tie> queue = new ArrayList<>();

    TieQueue(Faults faults) {
        this.faults = faults;
    }

    void queue(Tie tie) {
        if (!tie.queued) {
            tie.queued = true;
            queue.add(tie);
        }
    }

    void flush(Stepper stepper) {
        queue.sort(Tie.BY_ACTOR_NAMES);
        for (int i = 0; i < queue.size(); i++) {
            Tie tie = queue.get(i);
            tie.queued = false;
            try {
                tie.flush(stepper.ties());
            } catch (RuntimeException e) {
                faults.report(tie.first.actor(), "The physics backend refused to tie " + tie.first.guard.describe(), e);
            }
        }
        queue.clear();
    }
}
