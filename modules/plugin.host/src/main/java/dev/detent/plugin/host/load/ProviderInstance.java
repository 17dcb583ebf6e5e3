package dev.detent.plugin.host.load;

import dev.detent.plugin.Provider;

/** The implementation of {@link Provider}: an object that provides a service, and its plugin's id. */
public record ProviderInstance<T>(T get, String pluginId) implements Provider<T> {}
