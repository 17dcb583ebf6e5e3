package dev.detent.plugin.host;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.Provider;
import dev.detent.plugin.host.find.BuiltIn;
import dev.detent.plugin.host.find.Candidate;
import dev.detent.plugin.host.find.Descriptor;
import dev.detent.plugin.host.find.Findings;
import dev.detent.plugin.host.find.Origin;
import dev.detent.plugin.host.find.PluginPaths;
import dev.detent.plugin.host.load.InstallOrder;
import dev.detent.plugin.host.load.LoadedPlugins;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * The plugins of the running program and of some paths, usable or not. Making it runs no plugin's code. For one thread
 * at a time.
 */
public final class PluginCatalog implements AutoCloseable {
    private final LoadedPlugins loaded = new LoadedPlugins();
    private final Map<String, String> problems = new HashMap<>();
    private final List<PluginInfo> infos = new ArrayList<>();

    /**
     * Finds plugins, orders them and gives the outside ones their loaders.
     *
     * @param paths jars, folders of jars and folders of classes
     * @param given instances by id
     */
    public PluginCatalog(List<Path> paths, Map<String, Plugin> given) {
        Findings findings = new Findings();
        BuiltIn.search(findings);
        PluginPaths.search(paths, findings);
        given.forEach((id, plugin) ->
                findings.add(new Candidate(Descriptor.assumed(id, Optional.empty()), new Origin.Given(plugin))));

        findings.unreadable()
                .forEach((source, problem) ->
                        infos.add(new PluginInfo("", "", source, List.of(), Optional.of(problem))));
        InstallOrder order = new InstallOrder(findings.candidates());
        order.refused().forEach((plugin, problem) -> list(plugin, Optional.of(problem)));
        for (Candidate plugin : order.ordered()) {
            try {
                loaded.add(plugin, problems);
                list(plugin, Optional.empty());
            } catch (InputException e) {
                list(plugin, Optional.of(String.valueOf(e.getMessage())));
            }
        }
    }

    /** Everything that was found. The usable ones are in the order of installing. */
    public List<PluginInfo> plugins() {
        return List.copyOf(infos);
    }

    /**
     * Makes new providers of a service, by plugin id and then class name.
     *
     * @param onFault takes the id of a plugin whose providers cannot all be made, and the error
     */
    public <T> List<Provider<T>> providers(Class<T> type, BiConsumer<String, InputException> onFault) {
        return loaded.providers(type, onFault);
    }

    /** Closes the jars of the outside plugins. */
    @Override
    public void close() {
        loaded.close();
    }

    /** All the plugins, in the order of installing, or else an error with every problem. */
    Collection<Candidate> requireAllUsable() {
        List<String> problems = infos.stream()
                .flatMap(info -> info.problem().stream())
                .distinct()
                .toList();
        if (!problems.isEmpty()) {
            throw new InputException(String.join("\n", problems));
        }
        return loaded.all();
    }

    private void list(Candidate plugin, Optional<String> problem) {
        problem.ifPresent(why -> problems.put(plugin.id(), why));
        Descriptor descriptor = plugin.descriptor();
        infos.add(new PluginInfo(
                descriptor.id(), descriptor.version(), plugin.origin().source(), descriptor.requires(), problem));
    }
}
