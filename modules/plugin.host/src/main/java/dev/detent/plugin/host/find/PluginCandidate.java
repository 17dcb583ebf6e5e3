package dev.detent.plugin.host.find;

import java.util.List;
import java.util.Map;

/**
 * A plugin that was found, and may yet prove unusable.
 *
 * @param providers the class names that it declares, by the name of their service
 */
public record PluginCandidate(PluginDescriptor descriptor, PluginOrigin origin, Map<String, List<String>> providers) {
    /** Its id. */
    public String id() {
        return descriptor.id();
    }

    /** Whether it gets a loader of its own. */
    public boolean isOutside() {
        return origin instanceof PluginOrigin.Outside;
    }

    /** Whether it can be loaded only once in a JVM, for its own sake. */
    public boolean isResident() {
        return origin instanceof PluginOrigin.Outside outside && (outside.hasNatives() || descriptor.resident());
    }

    @Override
    public String toString() {
        return "plugin \"" + id() + "\" (" + origin.source() + ")";
    }
}
