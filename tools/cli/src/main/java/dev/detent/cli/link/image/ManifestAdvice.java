package dev.detent.cli.link.image;

import dev.detent.cli.link.plan.LinkPlan;
import dev.detent.cli.trial.PluginTrialStart;
import dev.detent.json.JsonReader;
import dev.detent.physics.PhysicsBackend;
import dev.detent.plugin.Backend;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.host.PluginCatalog;
import dev.detent.render.RenderBackend;
import dev.detent.render.WindowSystem;
import dev.detent.world.ComponentType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Suggests what to add to a manifest when a bundled scene fails to load: a stock plugin, an outside one or a file. */
final class ManifestAdvice {
    private static final Pattern FROM_A_PLUGIN =
            Pattern.compile("unknown (component type|plugin|\\w+ backend|window system) |no plugin reads this kind");

    private static final Pattern RUN_ADVICE = Pattern.compile(" \\(if it is an outside plugin[^()]* --plugins\\)");

    private final LinkPlan plan;

    /** From a phrase of an error message to the ids of the unlinked stock plugins that would fix it. */
    private final Map<String, Set<String>> remedies = new TreeMap<>();

    ManifestAdvice(LinkPlan plan) {
        this.plan = plan;
        try (PluginCatalog stock = new PluginCatalog(List.of(), Map.of())) {
            stock.plugins().forEach(plugin -> add("unknown plugin " + Data.of(plugin.id()), plugin.id()));
            addProviders(stock, ComponentType.class, "component type", ComponentType::name);
            addProviders(stock, PhysicsBackend.class, "physics backend", Backend::id);
            addProviders(stock, RenderBackend.class, "render backend", Backend::id);
            addProviders(stock, WindowSystem.class, "window system", Backend::id);
        }
        PluginTrialStart.of(List.of())
                .addedTypes()
                .forEach(type -> add("unknown component type " + Data.of(type.name()), type.plugin()));
        add("a window needs a window system", "window.glfw");
        add(".gltf: no plugin reads", "assets.gltf");
        add(".glb: no plugin reads", "assets.gltf");
        Stream.of("assets.draco", "assets.ktx").forEach(id -> add("add the plugin " + Data.of(id), id));
    }

    /** Removes the advice that an error message gives for {@code detent run}, which does not apply to a manifest. */
    static String withoutRunAdvice(String fault) {
        return RUN_ADVICE.matcher(fault).replaceAll("");
    }

    Optional<String> adviceFor(String fault, Data scene) {
        String ids = remedies.entrySet().stream()
                .filter(remedy -> fault.contains(remedy.getKey()))
                .flatMap(remedy -> remedy.getValue().stream())
                .map(id -> Data.of(id.substring(id.indexOf('.') + 1)).toString())
                .collect(Collectors.joining(" or "));
        if (!ids.isEmpty()) {
            return Optional.of("Add " + ids + " to \"with\" in the manifest.");
        }
        if (FROM_A_PLUGIN.matcher(fault).find()) {
            return Optional.of("If it is an outside plugin's, add that to \"plugins\" in the manifest.");
        }
        return unbundledFile(fault, scene).map(file -> file + " is not bundled; add it to \"assets\" in the manifest.");
    }

    private <T> void addProviders(PluginCatalog stock, Class<T> service, String kind, Function<T, String> name) {
        stock.providers(service, (id, fault) -> {}).forEach(provider -> {
            add("unknown " + kind + " " + Data.of(name.apply(provider.get())), provider.pluginId());
            add("no " + kind + " is available", provider.pluginId());
        });
    }

    private void add(String words, String plugin) {
        if (!plan.plugins().contains(plugin)) {
            remedies.computeIfAbsent(words, key -> new TreeSet<>()).add(plugin);
        }
    }

    /** An unbundled file that both the error and the scene name. The link misses a path under a plugin's own key. */
    private Optional<Path> unbundledFile(String fault, Data scene) {
        return strings(JsonReader.read(scene.asPath()))
                .flatMap(ManifestAdvice::asPath)
                .filter(file -> fault.contains(String.valueOf(file.getFileName())) && Files.isRegularFile(file))
                .filter(file -> !plan.content()
                        .files()
                        .containsValue(file.toAbsolutePath().normalize()))
                .findFirst();
    }

    private static Stream<Data> strings(Data value) {
        return switch (value.kind()) {
            case STRING -> Stream.of(value);
            case LIST -> value.items().stream().flatMap(ManifestAdvice::strings);
            case OBJECT -> value.keys().stream().map(value::get).flatMap(ManifestAdvice::strings);
            default -> Stream.empty();
        };
    }

    private static Stream<Path> asPath(Data text) {
        try {
            return Stream.of(text.asPath());
        } catch (InputException noPath) {
            return Stream.empty();
        }
    }
}
