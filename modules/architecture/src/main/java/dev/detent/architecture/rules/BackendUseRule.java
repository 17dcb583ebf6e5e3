package dev.detent.architecture.rules;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds gameplay code that is tied to one backend. Backend code is any class in or below the package of a backend or an
 * asset loader, and every class that those use. The rest is gameplay code.
 */
public final class BackendUseRule {
    private static final List<String> BACKEND_INTERFACES =
            List.of("dev.detent.plugin.Backend", "dev.detent.assets.AssetLoader");

    /** The objects that a backend creates, which only the physics or render module may call. */
    private static final Set<String> BACKEND_OBJECTS =
            Set.of("dev.detent.physics.Simulation", "dev.detent.render.Renderer");

    /** The stock backends and their libraries. LWJGL's other bindings, such as OpenAL, are free to use. */
    private static final List<String> BACKEND_PACKAGES = List.of(
            "dev.detent.plugin.physics",
            "dev.detent.plugin.render",
            "dev.detent.plugin.window",
            "physx",
            "de.fabmax.physxjni",
            "org.ode4j",
            "com.github.stephengold.joltjni",
            "org.lwjgl.egl",
            "org.lwjgl.glfw",
            "org.lwjgl.opengl",
            "org.lwjgl.opengles",
            "org.lwjgl.vulkan");

    private BackendUseRule() {}

    /** The places where gameplay code uses a backend, its library, or its simulation or renderer. */
    public static Stream<RuleViolation> violations(CheckedClasses checked) {
        Set<JavaClass> backendCode = backendCode(new HashSet<>(checked.classes()));
        return checked.each(type -> backendCode.contains(type)
                ? Stream.empty()
                : ForbiddenUses.usesOf(type, BackendUseRule::belongsToBackend));
    }

    private static boolean belongsToBackend(JavaClass used) {
        return BACKEND_OBJECTS.contains(used.getName())
                || BACKEND_PACKAGES.stream().anyMatch(root -> ModuleTable.within(used.getPackageName(), root))
                || (!used.isInterface() && used.isAssignableTo(BACKEND_INTERFACES.get(0)));
    }

    private static Set<JavaClass> backendCode(Set<JavaClass> classes) {
        Set<String> backendPackages = classes.stream()
                .filter(type -> BACKEND_INTERFACES.stream().anyMatch(type::isAssignableTo))
                .map(JavaClass::getPackageName)
                .collect(Collectors.toSet());
        Deque<JavaClass> pending = classes.stream()
                .filter(type ->
                        backendPackages.stream().anyMatch(root -> ModuleTable.within(type.getPackageName(), root)))
                .collect(Collectors.toCollection(ArrayDeque::new));
        Set<JavaClass> reached = new HashSet<>(pending);
        while (!pending.isEmpty()) {
            for (Dependency use : pending.remove().getDirectDependenciesFromSelf()) {
                JavaClass used = ForbiddenUses.target(use);
                if (classes.contains(used) && reached.add(used)) {
                    pending.add(used);
                }
            }
        }
        return reached;
    }
}
