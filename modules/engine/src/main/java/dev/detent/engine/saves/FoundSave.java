package dev.detent.engine.saves;

import dev.detent.plugin.Location;
import dev.detent.state.save.file.SaveContent;

/**
 * A save that a load has found.
 *
 * @param place what errors call it
 * @param own whether this run has made it, so that a replay makes it too
 */
public record FoundSave(SaveContent content, Location place, boolean own) {}
