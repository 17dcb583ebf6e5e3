package dev.detent.benchmarks.crowd;

/** Is copied at run time to make each class of jMonkeyEngine control. */
public final class JmeControlTemplate extends JmeCrowd.CountingControl {
    @Override
    protected void controlUpdate(float delta) {
        if (interval == 0) {
            ticks++;
            elapsed += delta;
        } else if (now[0] >= deadline) {
            deadline = IntervalDeadlines.next(deadline, interval, now[0]);
            ticks++;
            elapsed += interval * 1e-9f;
        }
    }

    @Override
    JmeCrowd.CountingControl another() {
        return new JmeControlTemplate();
    }
}
