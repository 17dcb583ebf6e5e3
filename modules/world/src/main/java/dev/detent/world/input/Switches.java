package dev.detent.world.input;

import dev.detent.world.Buttons;
import java.util.function.ToIntFunction;

/**
 * Buttons as counts of their edges. An odd count means down, and the difference between two frames' counts holds every
 * press and release between them, in constant space.
 */
class Switches<B> implements Buttons<B> {
    private final ToIntFunction<B> index;
    private final long[] fed;
    private final long[] now;
    private final long[] before;

    Switches(int count, ToIntFunction<B> index) {
        this.index = index;
        fed = new long[count];
        now = new long[count];
        before = new long[count];
    }

    @Override
    public final boolean isDown(B button) {
        return (now[index.applyAsInt(button)] & 1) == 1;
    }

    @Override
    public final boolean wasPressed(B button) {
        return pressCount(button) > (before[index.applyAsInt(button)] + 1) / 2;
    }

    @Override
    public final boolean wasReleased(B button) {
        return releaseCount(button) > before[index.applyAsInt(button)] / 2;
    }

    @Override
    public final long pressCount(B button) {
        return (now[index.applyAsInt(button)] + 1) / 2;
    }

    @Override
    public final long releaseCount(B button) {
        return now[index.applyAsInt(button)] / 2;
    }

    final void feed(B button, boolean down) {
        int i = index.applyAsInt(button);
        fed[i] += (fed[i] & 1) ^ (down ? 1 : 0);
    }

    final void releaseAll() {
        for (int i = 0; i < fed.length; i++) {
            fed[i] += fed[i] & 1;
        }
    }

    /** Shows what has been fed. */
    void advance() {
        System.arraycopy(now, 0, before, 0, now.length);
        System.arraycopy(fed, 0, now, 0, now.length);
    }
}
