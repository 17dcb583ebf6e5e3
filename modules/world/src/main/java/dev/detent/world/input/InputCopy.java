package dev.detent.world.input;

import java.util.List;

/** The input of the frames at one moment, with the events that waited for the next frame. */
public final class InputCopy {
    final InputSample before = new InputSample();
    final InputSample now = new InputSample();
    final InputSample pending = new InputSample();
    List<InputCommand> sentByFrame = List.of();
}
