package dev.detent.assets;

import java.nio.file.Path;

/** What a loader is asked to read. Only the SDK implements it. Safe on any thread. */
public interface LoadContext {
    /** The file. */
    Path file();

    /** Tells the user of something in the file that was left out. The file's name is put in front. */
    void warn(String message);

    /** Names another file that the model is made from, before it is read, so that a change to it is noticed too. */
    default void dependsOn(Path other) {}
}
