package dev.detent.plugin.host.find;

import dev.detent.plugin.FoundPlugin;
import dev.detent.plugin.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The plugins that a scan has found, and the files that could not be read as plugins. */
public final class PluginScanResult {
    /** Games were free to use these ids before the SDK did, so a game's plugin takes the place of the stock one. */
    private static final Set<String> REPLACEABLE_IDS = Set.of("animation", "assets.draco", "assets.ktx");

    private final List<PluginCandidate> candidates = new ArrayList<>();
    private final Map<String, String> unreadable = new TreeMap<>();

    public void add(PluginCandidate candidate) {
        candidates.add(candidate);
    }

    /** The plugins, in the order in which they were found. Nothing may depend on that order. */
    public List<PluginCandidate> candidates() {
        return candidates;
    }

    /** A message that names file and cause, for each source that could not be read. */
    public Map<String, String> unreadable() {
        return unreadable;
    }

    /**
     * Removes and returns the built-in plugins that are neither wanted nor required by a plugin that stays. Any other
     * plugin always stays, and meets a requirement in place of an unwanted plugin with the same id.
     */
    public List<PluginCandidate> removeUnwanted(Predicate<FoundPlugin> wanted) {
        List<PluginCandidate> unwanted = new ArrayList<>();
        List<PluginCandidate> staying = new ArrayList<>();
        for (PluginCandidate plugin : candidates) {
            boolean stays = !plugin.isBuiltIn() || (wanted.test(plugin.descriptor()) && !isReplaced(plugin));
            (stays ? staying : unwanted).add(plugin);
        }
        for (int i = 0; i < staying.size() && !unwanted.isEmpty(); i++) {
            for (String id : staying.get(i).descriptor().requires()) {
                if (staying.stream().noneMatch(plugin -> plugin.id().equals(id))) {
                    unwanted.stream().filter(plugin -> plugin.id().equals(id)).forEach(staying::add);
                    unwanted.removeAll(staying);
                }
            }
        }
        candidates.removeAll(unwanted);
        return unwanted;
    }

    /** Runs a scan, and records its source as unreadable if it throws. */
    void scanSource(String source, SourceScan scan) {
        try {
            scan.run();
        } catch (InputException e) {
            unreadable.put(source, String.valueOf(e.getMessage()));
        } catch (IOException | UncheckedIOException e) {
            unreadable.put(source, source + ": cannot be read as a plugin: " + e.getMessage());
        }
    }

    private boolean isReplaced(PluginCandidate plugin) {
        return REPLACEABLE_IDS.contains(plugin.id())
                && isStock(plugin)
                && candidates.stream().anyMatch(other -> other.id().equals(plugin.id()) && !isStock(other));
    }

    private static boolean isStock(PluginCandidate plugin) {
        return plugin.providers().values().stream().flatMap(List::stream).anyMatch(BuiltInPlugins::isSdk);
    }

    /** Scans one jar, folder or module. */
    interface SourceScan {
        void run() throws IOException;
    }
}
