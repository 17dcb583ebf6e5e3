package dev.detent.plugin.host.load;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.Provider;
import dev.detent.plugin.host.find.Candidate;
import dev.detent.plugin.host.find.Origin;
import java.io.IOException;
import java.lang.module.FindException;
import java.lang.module.ResolutionException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A usable plugin in one engine, with its loader if it is an outside one. */
public final class LoadedPlugin implements AutoCloseable {
    private final Candidate candidate;
    private final @Nullable PluginLoader loader;
    private final @Nullable OutsideProviders providers;
    private final boolean resident;

    /** Opens a plugin. None of its code runs. */
    LoadedPlugin(Candidate candidate, List<LoadedPlugin> dependencies, boolean resident) {
        this.candidate = candidate;
        this.resident = resident && candidate.isOutside();
        loader = candidate.origin() instanceof Origin.Outside outside ? open(outside, dependencies) : null;
        providers = loader == null ? null : new OutsideProviders(candidate, loader);
    }

    /** What was found. */
    public Candidate candidate() {
        return candidate;
    }

    /** Its id. */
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

    /** Makes new providers from now on. */
    public void forgetProviders() {
        if (providers != null) {
            providers.forget();
        }
    }

    /** Refuses this version if it lacks a class of an earlier one, and still uses it. */
    public void requireWholeSince(LoadedPlugin earlier) {
        if (loader == null || earlier.loader == null) {
            return;
        }
        try {
            loader.bundle()
                    .danglingSince(earlier.loader.bundle(), loader::findsElsewhere)
                    .ifPresent(gap -> {
                        throw new InputException(candidate + " is not whole: " + gap);
                    });
        } catch (IOException e) {
            throw cannotLoad(e);
        }
    }

    /** Closes its files, unless it is resident. */
    @Override
    public void close() {
        if (loader != null && !resident) {
            loader.bundle().close();
        }
    }

    private PluginLoader open(Origin.Outside outside, List<LoadedPlugin> dependencies) {
        List<PluginLoader> parents = dependencies.stream()
                .map(dependency -> dependency.loader)
                .filter(Objects::nonNull)
                .toList();
        PluginLoader opened;
        try {
            opened = new PluginLoader(id(), new Bundle(outside), parents);
        } catch (IOException | InputException e) {
            throw cannotLoad(e);
        }
        try {
            PluginLayer.define(candidate, opened).ifPresent(opened::setLayer);
            if (!outside.isUnchanged()) {
                throw new InputException(candidate + " changed while it was being read");
            }
            return resident ? ResidentNatives.share(candidate, opened) : opened;
        } catch (InputException | FindException | ResolutionException | LayerInstantiationException e) {
            opened.bundle().close();
            throw e instanceof InputException worded ? worded : cannotLoad(e);
        }
    }

    private InputException cannotLoad(Exception e) {
        String cause = e instanceof InputException || e.getCause() == null || e instanceof IOException
                ? String.valueOf(e.getMessage())
                : e.getMessage() + ": " + e.getCause().getMessage();
        return new InputException(Location.nowhere(), candidate + " cannot be loaded: " + cause, e);
    }
}
