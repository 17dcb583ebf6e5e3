package dev.detent.cli.link.plan;

import dev.detent.plugin.InputException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Collects the modules of an image: those asked for, all that they require, and their natives. */
final class RuntimeModuleSet {
    private static final String PHYSX = "de.fabmax.physxjni";
    private static final String JOLT = "dev.detent.plugin.physics.jolt";

    /** JDK modules that another one needs in everyday use, as HTTPS needs elliptic curves, but does not require. */
    private static final Map<String, String> PROVIDERS = Map.of("java.net.http", "jdk.crypto.ec");

    private final StockModules stock;
    private final Map<String, JarOrFolder> outside;
    private final InstalledJdk jdk;
    private final Map<String, JarOrFolder> jars = new TreeMap<>();
    private final Set<String> jdkModules = new TreeSet<>();

    RuntimeModuleSet(StockModules stock, Map<String, JarOrFolder> outside, InstalledJdk jdk) {
        this.stock = stock;
        this.outside = outside;
        this.jdk = jdk;
    }

    /** Adds a module with all that it requires. If one does not exist, the error names {@code neededBy}. */
    void add(String name, String neededBy) {
        if (jdk.modules().contains(name)) {
            jdkModules.add(name);
            Optional.ofNullable(PROVIDERS.get(name))
                    .filter(jdk.modules()::contains)
                    .ifPresent(jdkModules::add);
            return;
        }
        JarOrFolder jar = stock.find(name).orElse(outside.get(name));
        if (jar == null) {
            throw new InputException(neededBy + " needs the module " + name + ", which is neither in JDK "
                    + jdk.version() + " for " + jdk.platform() + " nor in the SDK; put its jar into a folder \"lib\""
                    + " beside the plugin, and name the plugin's folder");
        }
        if (jars.put(name, jar) == null) {
            jar.requiredModules().forEach(needed -> add(needed, jar.path().toString()));
            stock.nativesOf(name).forEach(natives -> add(natives, name));
            if (name.equals(PHYSX) && stock.nativesOf(name).isEmpty()) {
                throw new InputException("PhysX has no build for " + jdk.platform() + "; link \"ode\" in its place");
            }
            if (name.equals(JOLT)
                    && OutsidePlugin.nativeLibraries(jar, jdk.platform()).isEmpty()) {
                throw new InputException("Jolt has no build for " + jdk.platform() + "; link \"ode\" in its place");
            }
        }
    }

    boolean canAdd(String name) {
        return jdk.modules().contains(name) || stock.find(name).isPresent() || outside.containsKey(name);
    }

    List<JarOrFolder> jars() {
        return List.copyOf(jars.values());
    }

    /** The JDK's modules that were added. jlink adds those that they require. */
    Set<String> jdkModules() {
        return jdkModules;
    }
}
