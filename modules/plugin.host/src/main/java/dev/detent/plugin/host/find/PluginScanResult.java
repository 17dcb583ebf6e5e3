package dev.detent.plugin.host.find;

import dev.detent.plugin.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The plugins found so far, and the files that could not be read as one. */
public final class PluginScanResult {
    private final List<PluginCandidate> candidates = new ArrayList<>();
    private final Map<String, String> unreadable = new TreeMap<>();

    /** Adds a plugin. */
    public void add(PluginCandidate candidate) {
        candidates.add(candidate);
    }

    /** The plugins, in the order of finding, which must not matter. */
    public List<PluginCandidate> candidates() {
        return candidates;
    }

    /** A message that names file and cause, for each source that could not be read. */
    public Map<String, String> unreadable() {
        return unreadable;
    }

    void scanSource(String source, SourceScan search) {
        try {
            search.run();
        } catch (InputException e) {
            unreadable.put(source, String.valueOf(e.getMessage()));
        } catch (IOException | UncheckedIOException e) {
            unreadable.put(source, source + ": cannot be read as a plugin: " + e.getMessage());
        }
    }

    /** Looks in one place. */
    interface SourceScan {
        void run() throws IOException;
    }
}
