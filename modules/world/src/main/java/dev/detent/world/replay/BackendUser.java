package dev.detent.world.replay;

import java.util.Optional;

/** A plugin whose choice of backend affects the simulation. A replay sets its setting {@code backend} to the same. */
public interface BackendUser {
    /** The id of its backend, once it has chosen one. */
    Optional<String> backendId();
}
