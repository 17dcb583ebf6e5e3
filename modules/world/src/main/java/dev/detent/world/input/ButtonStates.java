package dev.detent.world.input;

import dev.detent.world.Buttons;

/** Answers questions about some buttons from the counts in their {@link InputChannels channels}. */
abstract class ButtonStates<B> implements Buttons<B> {
    abstract InputView view();

    abstract int channelOf(B button);

    @Override
    public final boolean isDown(B button) {
        return (changes(view().now, button) & 1) == 1;
    }

    @Override
    public final boolean wasPressed(B button) {
        return pressCount(button) > (changes(view().before, button) + 1) / 2;
    }

    @Override
    public final boolean wasReleased(B button) {
        return releaseCount(button) > changes(view().before, button) / 2;
    }

    @Override
    public final long pressCount(B button) {
        return (changes(view().now, button) + 1) / 2;
    }

    @Override
    public final long releaseCount(B button) {
        return changes(view().now, button) / 2;
    }

    private long changes(InputSample sample, B button) {
        return (long) sample.values[channelOf(button)];
    }
}
