package dev.detent.plugin.host.find;

import java.util.List;
import java.util.Map;

/**
 * A plugin that a scan has found, and that may still turn out to be unusable.
 *
 * @param providers the class names that it declares, by the name of their service
 */
public record PluginCandidate(PluginDescriptor descriptor, PluginOrigin origin, Map<String, List<String>> providers) {
    public String id() {
        return descriptor.id();
    }

    /** The file, module or class that messages name as its place. */
    public String source() {
        return origin.source();
    }

    /** Whether it is on the program's own module path or class path, or in its image. */
    public boolean isBuiltIn() {
        return origin instanceof PluginOrigin.BuiltIn;
    }

    /** Whether it is an outside plugin, which gets a class loader of its own. */
    public boolean isOutside() {
        return origin instanceof PluginOrigin.Outside;
    }

    /** Whether it must be loaded only once in a JVM. A plugin is also resident if a resident one depends on it. */
    public boolean isResident() {
        return origin instanceof PluginOrigin.Outside outside && (outside.hasNatives() || descriptor.isResident());
    }

    @Override
    public String toString() {
        return "plugin \"" + id() + "\" (" + origin.source() + ")";
    }
}
