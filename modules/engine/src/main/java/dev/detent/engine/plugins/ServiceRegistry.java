package dev.detent.engine.plugins;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Services;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.StateVisitor;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The services that the engine and its plugins have published, each with its publisher. For the game thread. */
@Rewound
public final class ServiceRegistry implements Services {
    final Map<Class<?>, PublishedService> services = new HashMap<>();

    /** Publishes one of the engine's own services. */
    public <T> void publish(Class<T> type, T service) {
        publish("", type, service);
    }

    <T> void publish(String publisher, Class<T> type, T service) {
        PublishedService first = services.putIfAbsent(
                type, new PublishedService(publisher, type.cast(requireNonNull(service, "service"))));
        if (first != null) {
            throw new IllegalStateException("The service " + type.getName() + " is already published by "
                    + (first.publisher().isEmpty() ? "the engine" : "plugin \"" + first.publisher() + '"') + ".");
        }
    }

    void removeAllOf(String publisher) {
        services.values().removeIf(entry -> entry.publisher().equals(publisher));
    }

    /** Lists the services that plugins have published. */
    public void visitState(StateVisitor visitor) {
        services.forEach((type, entry) -> {
            if (!entry.publisher().isEmpty()) {
                // A scope for each, since the map's order differs between runs.
                visitor.enter(type.getName());
                visitor.value("", entry.service());
                visitor.leave();
            }
        });
    }

    /** The id of the plugin that has published a type, which is empty for the engine. */
    Optional<String> publisherOf(Class<?> type) {
        return Optional.ofNullable(services.get(type)).map(PublishedService::publisher);
    }

    @Override
    public <T> Optional<T> findService(Class<T> type) {
        PublishedService entry = services.get(type);
        return entry == null ? Optional.empty() : Optional.of(type.cast(entry.service()));
    }

    record PublishedService(String publisher, Object service) {}
}
