package dev.detent.architecture;

import com.tngtech.archunit.core.domain.JavaClass;
import dev.detent.architecture.rules.ForbiddenUses;
import dev.detent.architecture.rules.ModuleTable;
import dev.detent.architecture.rules.RuleViolation;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A studio's own architectural layers, on top of the SDK's modules. If there is any layer, every checked class must be
 * in one. Every layer may use the JDK, and libraries that are in no layer. Immutable, and safe on any thread.
 */
public final class Layers {
    private static final Pattern PACKAGE =
            Pattern.compile("\\p{javaJavaIdentifierPart}++(?:\\.\\p{javaJavaIdentifierPart}++)*+");

    private final Map<String, List<String>> usesByLayer;
    private final Map<String, String> layerByPackage;

    private Layers(Map<String, List<String>> usesByLayer, Map<String, String> layerByPackage) {
        this.usesByLayer = usesByLayer;
        this.layerByPackage = layerByPackage;
    }

    /** No layers, which allows everything. */
    public static Layers none() {
        return new Layers(Map.of(), Map.of());
    }

    /**
     * Returns these layers with one more on top. It may use only existing layers, so there can be no cycle.
     *
     * @param packages its packages; each includes its subpackages, except those that another layer names
     * @param uses the {@link #names} that it may use; an SDK module includes the modules that it passes on to its
     *     users, but a layer includes only itself
     * @throws IllegalArgumentException if the name or a package is taken or malformed, or a use is unknown
     */
    public Layers with(String name, List<String> packages, List<String> uses) {
        List<String> known = names();
        if (name.isBlank() || known.contains(name)) {
            throw refusal(name, "needs a name that no other layer and no module of the SDK has");
        }
        if (packages.isEmpty()) {
            throw refusal(name, "needs at least one package");
        }
        Map<String, String> owners = new HashMap<>(layerByPackage);
        for (String root : packages) {
            if (!PACKAGE.matcher(root).matches() || ModuleTable.ofPackage(root).isPresent()) {
                throw refusal(name, "cannot have \"" + root + "\": name a package of your own, like com.acme.ai");
            }
            if (owners.putIfAbsent(root, name) != null) {
                throw refusal(name, "cannot have " + root + ", which is in layer \"" + owners.get(root) + '"');
            }
        }
        for (String used : uses) {
            if (!known.contains(used)) {
                throw refusal(name, "cannot use \"" + used + "\"; below it are " + String.join(", ", known));
            }
        }
        Map<String, List<String>> layers = new LinkedHashMap<>(usesByLayer);
        layers.put(name, List.copyOf(uses));
        return new Layers(layers, owners);
    }

    /** What a further layer could use: these layers, and the SDK's modules, such as {@code world}. */
    public List<String> names() {
        return Stream.concat(usesByLayer.keySet().stream(), ModuleTable.moduleNames().stream())
                .toList();
    }

    Stream<RuleViolation> violations(JavaClass type) {
        if (usesByLayer.isEmpty()) {
            return Stream.empty();
        }
        return layerOf(type.getPackageName())
                .map(own -> ForbiddenUses.explainedUses(
                        type,
                        used -> forbidden(own, used.getPackageName())
                                .map(other -> " of " + other + ", which layer \"" + own + "\" may not use")))
                .orElseGet(() -> Stream.of(RuleViolation.in(type, "is in no layer")));
    }

    private Optional<String> forbidden(String own, String packageName) {
        List<String> uses = usesByLayer.getOrDefault(own, List.of());
        Optional<ModuleTable.Row> module = ModuleTable.ofPackage(packageName);
        if (module.isPresent()) {
            return module.map(ModuleTable.Row::name)
                    .filter(name -> !ModuleTable.reaches(uses, name))
                    .map(name -> "module \"" + name + '"');
        }
        return layerOf(packageName)
                .filter(layer -> !layer.equals(own) && !uses.contains(layer))
                .map(layer -> "layer \"" + layer + '"');
    }

    private Optional<String> layerOf(String packageName) {
        return layerByPackage.keySet().stream()
                .filter(root -> ModuleTable.within(packageName, root))
                .max(Comparator.comparingInt(String::length))
                .map(layerByPackage::get);
    }

    private static IllegalArgumentException refusal(String name, String why) {
        return new IllegalArgumentException("layer \"" + name + "\" " + why);
    }
}
