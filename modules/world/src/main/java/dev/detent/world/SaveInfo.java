package dev.detent.world;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** One entry of {@link Saves#list}. Only the SDK implements it. Immutable, and safe on any thread. */
public interface SaveInfo {
    /** The name to give to {@link Saves#load}. */
    String name();

    /** The label that it was saved with. It comes from the file, so it can be anything. */
    String label();

    /** The name of its scene's file. */
    String scene();

    /** The time on its {@code GAME} clock. */
    Duration gameTime();

    /** When its file was written; empty for a save in memory. */
    Optional<Instant> written();

    /** Why the file cannot be read, if that shows at its start. It then has no label, scene or game time. */
    Optional<String> damage();
}
