package dev.detent.world;

import java.time.Duration;
import java.util.List;

/**
 * The service through which gameplay saves, loads and rewinds the whole game. Only the SDK implements it. For the game
 * thread.
 *
 * <p>A request takes effect when the frame has ended: first all saves, deletions and checkpoints in their order, and
 * then the last load or rewind. A load or a rewind leaves the controls as the players hold them. A presentation cannot
 * make requests; it sends a command to a tick function instead.
 *
 * <p>A request that fails changes nothing, and throws nothing. The run warns of it, and presentations find it in {@link
 * #outcomes}. Frames cannot see the outcomes or the list of saves, since those depend on the machine.
 */
public interface Saves {
    /** Saves with no label; see {@link #save(String, String)}. */
    default void save(String name) {
        save(name, "");
    }

    /**
     * Saves the game in the user's folder, and replaces any save of that name. The file is written on another thread. A
     * run that has no user folder keeps its saves in memory, and so does a replay. A frame in which a function throws
     * saves nothing, unless the run keeps going after failures.
     *
     * @param name any text of 1 to 80 bytes in UTF-8; it is never taken as a path
     * @param label any text of at most 1,000 characters, for {@link #list} to show
     */
    void save(String name, String label);

    /** Replaces the game by a save. Every actor and component is then a new object, and no checkpoint is left. */
    void load(String name);

    /** Deletes a save, if there is one of that name. */
    void delete(String name);

    /** Keeps the game in memory under a name, in place of any checkpoint of that name. Rewinds do not remove it. */
    void checkpoint(String name);

    /** Frees a checkpoint, if there is one of that name. */
    void removeCheckpoint(String name);

    /** Goes back to a checkpoint. That empties the history. */
    void rewindTo(String checkpoint);

    /**
     * Keeps a history for {@link #rewind}, which is a snapshot of the game at regular times. This setting is part of
     * the state. Both durations are on the {@code REAL} clock.
     *
     * @param length how far back it reaches, up to an hour; zero keeps none
     * @param spacing the time between two snapshots; zero takes one in each frame. It is at least 1/4,096 of the length
     */
    void keepHistory(Duration length, Duration spacing);

    /** Goes back to the snapshot in the history that is nearest to some time before the end of this frame. */
    void rewind(Duration time);

    /**
     * The saves, newest first. It waits for those that are being written, and reads the start of each file, so call it
     * when a menu opens and not for every picture.
     *
     * @throws IllegalStateException in a frame
     */
    List<SaveInfo> list();

    /**
     * The saves, loads, deletions and rewinds that have finished since the presentation before this one, and any other
     * request that has failed.
     *
     * @throws IllegalStateException in a frame
     */
    List<SaveOutcome> outcomes();
}
