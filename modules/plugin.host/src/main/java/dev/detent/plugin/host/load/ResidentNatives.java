package dev.detent.plugin.host.load;

import dev.detent.plugin.InputException;
import dev.detent.plugin.host.find.Candidate;
import java.util.HashMap;
import java.util.Map;

/**
 * The loaders of the resident plugins. A JNI library binds to one loader, and its state belongs to the process, so all
 * engines share these and nobody closes them. Safe on any thread.
 */
final class ResidentNatives {
    private static final Map<String, PluginLoader> LOADERS = new HashMap<>();

    private ResidentNatives() {}

    /**
     * The one loader of a plugin: the first that was offered. A later offer is closed.
     *
     * @throws InputException if the offer differs from the first
     */
    static synchronized PluginLoader share(Candidate plugin, PluginLoader offered) {
        PluginLoader first = LOADERS.get(plugin.id());
        if (first == null) {
            PluginLayer layer = offered.layer();
            if (layer != null && plugin.isResident()) {
                layer.enableNativeAccess();
            }
            LOADERS.put(plugin.id(), offered);
            return offered;
        }
        if (first.bundle().fingerprint() != offered.bundle().fingerprint()
                || !first.dependencies().equals(offered.dependencies())) {
            throw new InputException(plugin + " is resident, and this JVM has already loaded another build of it or of"
                    + " its dependencies, from " + first.bundle().own().original() + "; restart the JVM");
        }
        offered.bundle().close();
        return first;
    }
}
