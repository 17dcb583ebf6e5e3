package dev.detent.plugin;

import java.util.Optional;

/** Finds services by type. Only the SDK implements it. For the game thread. */
public interface Services {
    /** The service of a type, if the engine or an installed plugin has published one. */
    <T> Optional<T> findService(Class<T> type);

    /**
     * The service of a type.
     *
     * @throws IllegalStateException if nobody has published one
     */
    default <T> T service(Class<T> type) {
        return findService(type)
                .orElseThrow(() -> new IllegalStateException("No service " + type.getName()
                        + " is published. If a plugin supplies it, list that plugin under \"requires\"."));
    }
}
