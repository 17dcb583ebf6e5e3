package dev.detent.architecture.faults;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import dev.detent.architecture.layout.Layout;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds gameplay code that is tied to one backend. Backend code is what lies in or below the package of a class that
 * implements a backend or an asset loader, with all that this uses. The rest is gameplay code.
 */
public final class Backends {
    private static final List<String> SEAMS = List.of("dev.detent.plugin.Backend", "dev.detent.assets.AssetLoader");

    /** What a backend makes for its subsystem, which alone may drive it. */
    private static final Set<String> DRIVEN = Set.of("dev.detent.physics.Simulation", "dev.detent.render.Renderer");

    /** LWJGL's other bindings, such as that of OpenAL, stand in for no backend. */
    private static final List<String> PACKAGES = List.of(
            "dev.detent.plugin.physics",
            "dev.detent.plugin.render",
            "dev.detent.plugin.window",
            "physx",
            "de.fabmax.physxjni",
            "org.ode4j",
            "org.lwjgl.egl",
            "org.lwjgl.glfw",
            "org.lwjgl.opengl",
            "org.lwjgl.opengles",
            "org.lwjgl.vulkan");

    private Backends() {}

    /** Where gameplay code uses a backend, its binding, or the object that its subsystem drives. */
    public static Stream<Fault> usesFromGameplay(Subject subject) {
        Set<JavaClass> backendCode = backendCode(new HashSet<>(subject.classes()));
        return subject.each(type -> backendCode.contains(type) ? Stream.empty() : Faults.usesOf(type, Backends::isTie));
    }

    private static boolean isTie(JavaClass used) {
        return DRIVEN.contains(used.getName())
                || PACKAGES.stream().anyMatch(root -> Layout.within(used.getPackageName(), root))
                || (!used.isInterface() && used.isAssignableTo(SEAMS.get(0)));
    }

    private static Set<JavaClass> backendCode(Set<JavaClass> classes) {
        Set<String> homes = classes.stream()
                .filter(type -> SEAMS.stream().anyMatch(type::isAssignableTo))
                .map(JavaClass::getPackageName)
                .collect(Collectors.toSet());
        Deque<JavaClass> pending = classes.stream()
                .filter(type -> homes.stream().anyMatch(home -> Layout.within(type.getPackageName(), home)))
                .collect(Collectors.toCollection(ArrayDeque::new));
        Set<JavaClass> reached = new HashSet<>(pending);
        while (!pending.isEmpty()) {
            for (Dependency use : pending.remove().getDirectDependenciesFromSelf()) {
                JavaClass used = Faults.target(use);
                if (classes.contains(used) && reached.add(used)) {
                    pending.add(used);
                }
            }
        }
        return reached;
    }
}
