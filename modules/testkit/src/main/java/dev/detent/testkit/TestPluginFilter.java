package dev.detent.testkit;

import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.plugin.FoundPlugin;
import dev.detent.plugin.InputException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decides which of the class path's plugins a test's engine gets. */
final class TestPluginFilter {
    private static final Set<String> ALWAYS = Set.of("assets", "physics", "render");

    private final Set<String> replaced = new HashSet<>();
    private @Nullable List<String> only;
    private boolean natives;

    void only(List<String> ids) {
        only = ids;
    }

    void allowNatives() {
        natives = true;
    }

    void replace(String id) {
        replaced.add(id);
    }

    Engine build(Engine.Builder builder, Consumer<Engine> owner) {
        Set<String> found = new TreeSet<>(replaced);
        Set<String> passedOver = new TreeSet<>();
        builder.choosePlugins(plugin -> {
            found.add(plugin.id());
            if (replaced.contains(plugin.id())) {
                return false;
            }
            if (!wants(plugin)) {
                passedOver.add(plugin.id());
            }
            return wants(plugin);
        });
        Engine engine;
        try {
            engine = builder.build();
        } catch (InputException e) {
            // A scene that cannot be parsed fails before any plugin is looked for.
            if (found.containsAll(ALWAYS)) {
                requireNamedAmong(found);
            }
            if (!passedOver.isEmpty()) {
                e.addSuppressed(new InputException("The test did not ask for the plugins " + passedOver
                        + "; see EngineSetup.withResidentPlugins and EngineSetup.only."));
            }
            throw e;
        }
        owner.accept(engine);
        requireNamedAmong(found);
        return engine;
    }

    private boolean wants(FoundPlugin plugin) {
        if (plugin.isResident() && natives) {
            return true;
        }
        return only == null ? !plugin.isResident() : only.contains(plugin.id()) || ALWAYS.contains(plugin.id());
    }

    private void requireNamedAmong(Set<String> found) {
        for (String id : Objects.requireNonNullElse(only, List.<String>of())) {
            if (!found.contains(id)) {
                throw Data.of(id).unknown("plugin", found);
            }
        }
    }
}
