package dev.detent.benchmarks.scheduler.counting;

/** The class that is copied to make each distinct jMonkeyEngine control. */
public final class JmeControlTemplate extends JmeTickWorkload.CountingControl {
    @Override
    protected void controlUpdate(float delta) {
        if (interval == 0) {
            ticks++;
            elapsed += delta;
        } else if (now[0] >= deadline) {
            deadline = TickWorkload.nextDeadline(deadline, interval, now[0]);
            ticks++;
            elapsed += interval * 1e-9f;
        }
    }

    @Override
    JmeTickWorkload.CountingControl another() {
        return new JmeControlTemplate();
    }
}
