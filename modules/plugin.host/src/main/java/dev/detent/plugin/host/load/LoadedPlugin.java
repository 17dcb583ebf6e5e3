package dev.detent.plugin.host.load;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.Provider;
import dev.detent.plugin.host.find.PluginCandidate;
import dev.detent.plugin.host.find.PluginOrigin;
import java.io.IOException;
import java.lang.module.FindException;
import java.lang.module.ResolutionException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A usable plugin in one engine. An outside plugin also has its class loader and its providers here. */
public final class LoadedPlugin implements AutoCloseable {
    private final PluginCandidate candidate;
    private final @Nullable PluginClassLoader loader;
    private final @Nullable OutsidePluginProviders providers;
    private final boolean resident;
    private final boolean ownsLoader;

    /** Opens a plugin. None of its code runs. */
    LoadedPlugin(PluginCandidate candidate, List<LoadedPlugin> dependencies, boolean resident) {
        this.candidate = candidate;
        this.resident = resident && candidate.isOutside();
        ownsLoader = !this.resident;
        loader = candidate.origin() instanceof PluginOrigin.Outside outside ? open(outside, dependencies) : null;
        providers = loader == null ? null : new OutsidePluginProviders(candidate, loader);
    }

    /** The same classes for another engine, with providers of their own. Closing it leaves the files open. */
    public LoadedPlugin(LoadedPlugin shared) {
        candidate = shared.candidate;
        resident = shared.resident;
        ownsLoader = false;
        loader = shared.loader;
        providers = loader == null ? null : new OutsidePluginProviders(candidate, loader);
    }

    /** Lets a module of the SDK read the private fields of a class, if an outside plugin's layer has it. */
    public static void open(Class<?> type, Module reader) {
        if (type.getClassLoader() instanceof PluginClassLoader owner) {
            PluginModuleLayer layer = owner.layer();
            if (layer != null) {
                layer.open(type, reader);
            }
        }
    }

    public PluginCandidate candidate() {
        return candidate;
    }

    public String id() {
        return candidate.id();
    }

    /** Whether its loader stays for the life of the JVM. */
    public boolean isResident() {
        return resident;
    }

    /** Its own loader, if it is an outside plugin. */
    public Optional<ClassLoader> loader() {
        return Optional.ofNullable(loader);
    }

    /** A number that is the same for the same contents of an outside plugin's files. */
    public OptionalLong fingerprint() {
        return loader == null
                ? OptionalLong.empty()
                : OptionalLong.of(loader.jars().fingerprint());
    }

    /**
     * Makes an outside plugin's providers now, so that none fails after it has been installed.
     *
     * @throws InputException if one cannot be made
     */
    public void makeProviders() {
        if (providers != null) {
            providers.makeAll();
        }
    }

    /**
     * An outside plugin's providers of a service, made on the first call.
     *
     * @throws InputException if one cannot be made
     */
    public <T> List<Provider<T>> providers(Class<T> type) {
        return providers == null ? List.of() : providers.of(type);
    }

    /** Discards the providers that were made, so that the next request makes new ones. */
    public void clearProviders() {
        if (providers != null) {
            providers.clear();
        }
    }

    /** Refuses this version if it still uses a class that an earlier version had and this one lacks. */
    public void requireNoMissingClasses(LoadedPlugin earlier) {
        if (loader == null || earlier.loader == null) {
            return;
        }
        try {
            loader.jars()
                    .findMissingClass(earlier.loader.jars(), loader::findsElsewhere)
                    .ifPresent(missing -> {
                        throw new InputException(candidate + " is not whole: " + missing);
                    });
        } catch (IOException e) {
            throw cannotLoad(e);
        }
    }

    /** Closes its files, unless it is resident or shares them. */
    @Override
    public void close() {
        if (loader != null && ownsLoader) {
            loader.jars().close();
        }
    }

    private PluginClassLoader open(PluginOrigin.Outside outside, List<LoadedPlugin> dependencies) {
        List<PluginClassLoader> parents = dependencies.stream()
                .map(dependency -> dependency.loader)
                .filter(Objects::nonNull)
                .toList();
        PluginClassLoader opened;
        try {
            opened = new PluginClassLoader(id(), new PluginJars(outside), parents);
        } catch (IOException | InputException e) {
            throw cannotLoad(e);
        }
        try {
            PluginModuleLayer.define(candidate, opened).ifPresent(opened::setLayer);
            if (!outside.isUnchanged()) {
                throw new InputException(candidate + " changed while it was being read");
            }
            return resident ? ResidentPluginNatives.share(candidate, opened) : opened;
        } catch (InputException | FindException | ResolutionException | LayerInstantiationException e) {
            opened.jars().close();
            throw e instanceof InputException input ? input : cannotLoad(e);
        }
    }

    private InputException cannotLoad(Exception e) {
        String cause = e instanceof InputException || e.getCause() == null || e instanceof IOException
                ? String.valueOf(e.getMessage())
                : e.getMessage() + ": " + e.getCause().getMessage();
        return new InputException(Location.nowhere(), candidate + " cannot be loaded: " + cause, e);
    }
}
