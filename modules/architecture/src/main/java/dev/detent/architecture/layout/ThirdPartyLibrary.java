package dev.detent.architecture.layout;

import java.util.Arrays;
import java.util.Optional;

/** An outside library that some module may use. */
public enum ThirdPartyLibrary {
    JOML("org.joml", "org.joml", false),
    CAFFEINE("com.github.benmanes.caffeine", "com.github.benmanes.caffeine", false),
    JACKSON("tools.jackson.core", "tools.jackson.core", false),
    JUNIT("org.junit", "org.junit", false),
    ARCHUNIT("com.tngtech.archunit", "com.tngtech.archunit", false),
    JSPECIFY("org.jspecify", "org.jspecify", false),
    LWJGL("org.lwjgl", "org.lwjgl", true),
    PHYSX("physx", "de.fabmax.physxjni", true),
    ODE("org.ode4j", "org.ode4j", true);

    private final String rootPackage;
    private final String rootModule;
    private final boolean binding;

    ThirdPartyLibrary(String rootPackage, String rootModule, boolean binding) {
        this.rootPackage = rootPackage;
        this.rootModule = rootModule;
        this.binding = binding;
    }

    /** The library that has a package or a module of this name. */
    public static Optional<ThirdPartyLibrary> of(String name) {
        return Arrays.stream(values())
                .filter(library ->
                        ModuleTable.within(name, library.rootPackage) || ModuleTable.within(name, library.rootModule))
                .findFirst();
    }

    /** Whether a package belongs to a library that only a backend may know. */
    public static boolean isBinding(String packageName) {
        return of(packageName).filter(library -> library.binding).isPresent();
    }
}
