package dev.detent.world.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The input as either the frames or the presentations see it. Each kind has a view of its own, so that every press
 * reaches exactly one frame and exactly one presentation. {@link InputBuffer} guards the pending events with its lock.
 */
public final class InputView {
    final InputSample pending = new InputSample();
    public final InputSample now = new InputSample();
    public final InputSample before = new InputSample();

    final StringBuilder pendingText = new StringBuilder();
    final List<InputCommand> pendingCommands = new ArrayList<>();

    /** Makes the pending events visible. */
    void advance() {
        before.set(now);
        now.set(pending);
        if (!pendingText.isEmpty()) {
            now.text = pendingText.toString();
            pendingText.setLength(0);
        }
        if (!pendingCommands.isEmpty()) {
            now.commands = List.copyOf(pendingCommands);
            pendingCommands.clear();
        }
        Arrays.fill(pending.values, InputChannels.MOTION, InputChannels.SCROLL + 2, 0);
    }
}
