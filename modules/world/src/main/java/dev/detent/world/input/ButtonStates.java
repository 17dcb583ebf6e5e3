package dev.detent.world.input;

import dev.detent.world.Buttons;
import java.util.function.ToIntFunction;

/**
 * The state of a set of buttons, kept as the number of times that each has gone down or up. An odd count means down.
 * The difference between two frames' counts gives every press and release between them, in constant space.
 */
class ButtonStates<B> implements Buttons<B> {
    private final ToIntFunction<B> index;
    private final long[] pending;
    private final long[] thisFrame;
    private final long[] lastFrame;

    ButtonStates(int count, ToIntFunction<B> index) {
        this.index = index;
        pending = new long[count];
        thisFrame = new long[count];
        lastFrame = new long[count];
    }

    @Override
    public final boolean isDown(B button) {
        return (thisFrame[index.applyAsInt(button)] & 1) == 1;
    }

    @Override
    public final boolean wasPressed(B button) {
        return pressCount(button) > (lastFrame[index.applyAsInt(button)] + 1) / 2;
    }

    @Override
    public final boolean wasReleased(B button) {
        return releaseCount(button) > lastFrame[index.applyAsInt(button)] / 2;
    }

    @Override
    public final long pressCount(B button) {
        return (thisFrame[index.applyAsInt(button)] + 1) / 2;
    }

    @Override
    public final long releaseCount(B button) {
        return thisFrame[index.applyAsInt(button)] / 2;
    }

    final void setPending(B button, boolean down) {
        int i = index.applyAsInt(button);
        pending[i] += (pending[i] & 1) ^ (down ? 1 : 0);
    }

    final void releaseAll() {
        for (int i = 0; i < pending.length; i++) {
            pending[i] += pending[i] & 1;
        }
    }

    /** Makes the pending presses and releases visible. */
    void startFrame() {
        System.arraycopy(thisFrame, 0, lastFrame, 0, thisFrame.length);
        System.arraycopy(pending, 0, thisFrame, 0, thisFrame.length);
    }
}
