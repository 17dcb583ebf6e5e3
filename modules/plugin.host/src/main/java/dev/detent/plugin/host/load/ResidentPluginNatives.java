package dev.detent.plugin.host.load;

import dev.detent.plugin.InputException;
import dev.detent.plugin.host.find.PluginCandidate;
import java.util.HashMap;
import java.util.Map;

/**
 * Keeps the one class loader of each resident plugin. A JNI library binds to one loader, and its state belongs to the
 * process, so all engines share these loaders and nobody closes them. Safe on any thread.
 *
 * <p>Only a class whose name ends in {@code Natives} may have mutable static state.
 */
final class ResidentPluginNatives {
    private static final Map<String, PluginClassLoader> LOADERS = new HashMap<>();

    private ResidentPluginNatives() {}

    /**
     * Returns the loader that was first offered for a plugin, and closes a later one.
     *
     * @throws InputException if the later loader has other files or dependencies than the first
     */
    static synchronized PluginClassLoader share(PluginCandidate plugin, PluginClassLoader offered) {
        PluginClassLoader first = LOADERS.get(plugin.id());
        if (first == null) {
            PluginModuleLayer layer = offered.layer();
            if (layer != null && plugin.isResident()) {
                layer.enableNativeAccess();
            }
            LOADERS.put(plugin.id(), offered);
            return offered;
        }
        if (first.jars().fingerprint() != offered.jars().fingerprint()
                || !first.dependencies().equals(offered.dependencies())) {
            throw new InputException(plugin + " is resident, and this JVM has already loaded another build of it or of"
                    + " its dependencies, from " + first.jars().own().original() + "; restart the JVM");
        }
        offered.jars().close();
        return first;
    }
}
