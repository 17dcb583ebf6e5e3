package dev.detent.engine.plugins;

import static java.util.Objects.requireNonNull;

import dev.detent.state.save.CodeChanges;
import dev.detent.world.SaveMigrations;
import dev.detent.world.source.SceneMigrations;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What one plugin has declared through {@link SaveMigrations}, or all of them together. */
public final class DeclaredMigrations implements SaveMigrations, SceneMigrations {
    private final Map<String, Class<?>> classes = new LinkedHashMap<>();
    private final Map<CodeChanges.ConstantName, Enum<?>> constants = new HashMap<>();
    private final Map<String, Object> replacedConstants = new HashMap<>();
    private final Map<String, Function<List<@Nullable Object>, Object>> lambdas = new HashMap<>();
    private final Map<String, String> types = new HashMap<>();
    private final Set<String> removedTypes = new HashSet<>();
    private final Set<String> removedActors = new HashSet<>();
    private final Set<List<String>> removedComponents = new HashSet<>();
    private final Set<String> sceneNames = new HashSet<>();

    @Override
    public void renamedClass(String oldName, Class<?> type) {
        classes.put(requireNonNull(oldName, "oldName"), requireNonNull(type, "type"));
    }

    @Override
    public void renamedConstant(String oldName, Enum<?> constant) {
        constants.put(
                new CodeChanges.ConstantName(constant.getDeclaringClass(), requireNonNull(oldName, "oldName")),
                constant);
    }

    @Override
    public void replacedConstant(String oldName, Object constant) {
        replacedConstants.put(requireNonNull(oldName, "oldName"), requireNonNull(constant, "constant"));
    }

    @Override
    public void replacedLambda(String oldName, Function<List<@Nullable Object>, Object> replacement) {
        lambdas.put(requireNonNull(oldName, "oldName"), requireNonNull(replacement, "replacement"));
    }

    @Override
    public void renamedComponentType(String oldName, String name) {
        types.put(requireNonNull(oldName, "oldName"), requireNonNull(name, "name"));
    }

    @Override
    public void removedComponentType(String oldName) {
        removedTypes.add(requireNonNull(oldName, "oldName"));
    }

    @Override
    public void removedActor(String name) {
        removedActors.add(requireNonNull(name, "name"));
    }

    @Override
    public void removedComponent(String actor, String component) {
        removedComponents.add(List.of(requireNonNull(actor, "actor"), requireNonNull(component, "component")));
    }

    @Override
    public void renamedScene(String oldFileName) {
        sceneNames.add(requireNonNull(oldFileName, "oldFileName"));
    }

    public CodeChanges codeChanges() {
        return new CodeChanges(classes, constants, replacedConstants, lambdas);
    }

    @Override
    public String typeName(String saved) {
        return types.getOrDefault(saved, saved);
    }

    @Override
    public boolean isRemovedType(String saved) {
        return removedTypes.contains(saved);
    }

    @Override
    public boolean hasRemovals() {
        return !removedTypes.isEmpty() || !removedActors.isEmpty() || !removedComponents.isEmpty();
    }

    @Override
    public boolean isRemovedActor(String name) {
        return removedActors.contains(name);
    }

    @Override
    public boolean isRemovedComponent(String actor, String component) {
        return removedComponents.contains(List.of(actor, component));
    }

    public boolean isOldSceneName(String saved) {
        return sceneNames.contains(saved);
    }

    void addAll(DeclaredMigrations other) {
        classes.putAll(other.classes);
        constants.putAll(other.constants);
        replacedConstants.putAll(other.replacedConstants);
        lambdas.putAll(other.lambdas);
        types.putAll(other.types);
        removedTypes.addAll(other.removedTypes);
        removedActors.addAll(other.removedActors);
        removedComponents.addAll(other.removedComponents);
        sceneNames.addAll(other.sceneNames);
    }
}
