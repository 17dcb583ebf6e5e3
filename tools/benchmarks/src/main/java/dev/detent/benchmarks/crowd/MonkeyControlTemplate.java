package dev.detent.benchmarks.crowd;

/** The source of every jMonkeyEngine control class. */
public final class MonkeyControlTemplate extends MonkeySide.Counting {
    @Override
    protected void controlUpdate(float delta) {
        if (interval == 0) {
            ticks++;
            elapsed += delta;
        } else if (now[0] >= deadline) {
            deadline = Deadlines.next(deadline, interval, now[0]);
            ticks++;
            elapsed += interval * 1e-9f;
        }
    }

    @Override
    MonkeySide.Counting another() {
        return new MonkeyControlTemplate();
    }
}
