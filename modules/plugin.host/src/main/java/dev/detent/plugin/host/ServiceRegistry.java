package dev.detent.plugin.host;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Services;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The published services of one engine, each with its publisher. */
final class ServiceRegistry implements Services {
    private final Map<Class<?>, PublishedService> services = new HashMap<>();

    <T> void publish(String publisher, Class<T> type, T service) {
        PublishedService first = services.putIfAbsent(
                type, new PublishedService(publisher, type.cast(requireNonNull(service, "service"))));
        if (first != null) {
            throw new IllegalStateException("The service " + type.getName() + " is already published by "
                    + (first.publisher().isEmpty() ? "the engine" : "plugin \"" + first.publisher() + '"') + ".");
        }
    }

    void release(String publisher) {
        services.values().removeIf(entry -> entry.publisher().equals(publisher));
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

    private record PublishedService(String publisher, Object service) {}
}
