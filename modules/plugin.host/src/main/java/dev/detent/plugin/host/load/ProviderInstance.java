package dev.detent.plugin.host.load;

import dev.detent.plugin.Provider;

/** A provider that has been made. */
record ProviderInstance<T>(T get, String pluginId) implements Provider<T> {}
