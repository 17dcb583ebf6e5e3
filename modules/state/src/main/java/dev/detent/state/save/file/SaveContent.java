package dev.detent.state.save.file;

import java.util.List;

/**
 * All that a save holds. It refers to no object or class of a game. Nothing changes it, so it is safe on any thread.
 *
 * @param root what the parts of the engine have written
 * @param objects the table that an {@link ObjectRef} points into
 */
public record SaveContent(SaveHeader header, SaveSection root, List<SaveSection> objects) {}
