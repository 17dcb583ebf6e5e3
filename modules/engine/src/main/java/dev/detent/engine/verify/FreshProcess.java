package dev.detent.engine.verify;

import java.io.IOException;
import java.nio.file.Path;

/** Starts the JVM in which a comparison loads its save. */
public interface FreshProcess {
    /**
     * Runs {@link FreshProcessLoad#follow} on a folder in a new JVM, waits for its end, and says how it failed if it
     * did.
     */
    String run(Path folder) throws IOException, InterruptedException;
}
