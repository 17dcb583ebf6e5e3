package dev.detent.plugin.host;

import dev.detent.plugin.Provider;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The providers that a program hands over as objects. */
final class GivenProviders {
    private final List<Given<?>> all = new ArrayList<>();

    private record Given<T>(Class<T> type, T get) implements Provider<T> {
        @Override
        public String pluginId() {
            return "program";
        }
    }

    <T> void add(Class<T> type, T provider) {
        all.add(new Given<>(type, provider));
    }

    /** Those of a type, after those that were found. */
    <T> List<Provider<T>> after(List<Provider<T>> found, Class<T> type) {
        Stream<Provider<T>> given = all.stream()
                .filter(provider -> provider.type().equals(type))
                .map(provider -> new Given<>(type, type.cast(provider.get())));
        return Stream.concat(found.stream(), given).toList();
    }
}
