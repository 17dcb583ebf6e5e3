package dev.detent.plugin;

import dev.detent.tick.api.loader.ContextLoader;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The backend that a subsystem chose, and those that it skipped. Immutable, and safe on any thread. */
public final class BackendChoice<B extends Backend> {
    private final B backend;
    private final Map<String, String> passedOver;

    private BackendChoice(B backend, Map<String, String> passedOver) {
        this.backend = backend;
        this.passedOver = Collections.unmodifiableMap(passedOver);
    }

    /**
     * Takes the requested backend or, if none is requested, the first available one.
     *
     * @param kind what to call these backends in errors, such as "physics backend"
     * @param requested a backend's id, or an absent value to choose automatically; errors give its location
     * @param preference ids in order of preference, where "*" stands for all the other backends, sorted by id
     * @throws InputException if the requested backend is unknown or unavailable, or if none is available
     */
    public static <B extends Backend> BackendChoice<B> choose(
            String kind, List<Provider<B>> providers, Data requested, List<String> preference) {
        return choose(kind, providers, requested, preference, BackendChoice::probe);
    }

    /**
     * Chooses with the caller's own test in place of {@link Backend#whyUnavailable}.
     *
     * @param trial returns the reason why a backend cannot be used; the first backend with no reason is chosen
     */
    public static <B extends Backend> BackendChoice<B> choose(
            String kind,
            List<Provider<B>> providers,
            Data requested,
            List<String> preference,
            Function<? super B, Optional<String>> trial) {
        Map<String, Provider<B>> byId = Provider.byName(kind, providers, Backend::id);
        if (requested.isPresent()) {
            String id = requested.asString();
            Provider<B> provider = byId.get(id);
            if (provider == null) {
                throw requested.unknown(kind, byId.keySet());
            }
            Optional<String> reason = ContextLoader.call(provider.get(), trial);
            if (reason.isPresent()) {
                throw requested.error(kind + " \"" + id + "\" is unavailable: " + reason.get());
            }
            return new BackendChoice<>(provider.get(), Map.of());
        }
        List<B> candidates = byId.values().stream()
                .map(Provider::get)
                .sorted(Comparator.comparingInt(
                        backend -> preference.indexOf(preference.contains(backend.id()) ? backend.id() : "*")))
                .toList();
        Map<String, String> passedOver = new LinkedHashMap<>();
        for (B candidate : candidates) {
            Optional<String> reason = ContextLoader.call(candidate, trial);
            if (reason.isEmpty()) {
                return new BackendChoice<>(candidate, passedOver);
            }
            passedOver.put(candidate.id(), reason.get());
        }
        StringBuilder message = new StringBuilder("no " + kind + " is available");
        if (candidates.isEmpty()) {
            message.append("; add a plugin that provides one");
        }
        passedOver.forEach((id, reason) -> message.append("\n  " + id + ": " + reason));
        throw requested.error(message.toString());
    }

    /** Calls {@link Backend#whyUnavailable}. If that throws, the exception becomes the reason. */
    public static Optional<String> probe(Backend backend) {
        try {
            return ContextLoader.call(backend, Backend::whyUnavailable);
        } catch (RuntimeException | LinkageError e) {
            return Optional.of(e.toString());
        }
    }

    /** The backend in use. */
    public B backend() {
        return backend;
    }

    /** The ids of the more preferred backends, in order, each with the reason why it is unavailable. */
    public Map<String, String> passedOver() {
        return passedOver;
    }
}
