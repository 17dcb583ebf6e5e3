package dev.detent.architecture.rules;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds providers that would load on only one of the module path and the class path, or on neither. */
public final class ServiceProviderRule {
    private static final List<String> SDK_SERVICES = List.of(
            "dev.detent.plugin.Plugin",
            "dev.detent.world.ComponentType",
            "dev.detent.assets.AssetLoader",
            "dev.detent.physics.PhysicsBackend",
            "dev.detent.render.RenderBackend",
            "dev.detent.render.WindowSystem");

    private final JarContents jar;
    private final Map<String, JavaClass> classes = new HashMap<>();

    private ServiceProviderRule(JarContents jar) {
        this.jar = jar;
    }

    /** The violations in each jar or folder that the classes came from. */
    public static Stream<RuleViolation> violations(CheckedClasses checked) {
        Map<Path, ServiceProviderRule> byJar = new LinkedHashMap<>();
        for (JavaClass type : checked.classes()) {
            checked.jarOf(type)
                    .ifPresent(jar -> byJar.computeIfAbsent(jar.path(), path -> new ServiceProviderRule(jar))
                            .classes
                            .put(type.getName(), type));
        }
        return byJar.values().stream().flatMap(ServiceProviderRule::violationsInJar);
    }

    private Stream<RuleViolation> violationsInJar() {
        Set<Declaration> provided = jar.module().stream()
                .flatMap(module -> module.provides().stream())
                .flatMap(line -> line.providers().stream().map(type -> new Declaration(line.service(), type)))
                .collect(Collectors.toSet());
        Set<Declaration> listed = jar.services().entrySet().stream()
                .flatMap(file -> file.getValue().stream().map(type -> new Declaration(file.getKey(), type)))
                .collect(Collectors.toSet());
        return Stream.of(provided.stream(), listed.stream(), undeclaredImplementations())
                .flatMap(declarations -> declarations)
                .distinct()
                .flatMap(declaration ->
                        violations(declaration, provided.contains(declaration), listed.contains(declaration)));
    }

    /** Classes that implement a service and that nothing instantiates: they were probably meant to be providers. */
    private Stream<Declaration> undeclaredImplementations() {
        return classes.values().stream()
                .filter(type -> !type.isInterface() && !type.getModifiers().contains(JavaModifier.ABSTRACT))
                .filter(type -> type.getConstructors().stream()
                        .flatMap(constructor -> constructor.getAccessesToSelf().stream())
                        .allMatch(call -> call.getOrigin().isConstructor()
                                && call.getOriginOwner().equals(type)))
                .flatMap(type -> SDK_SERVICES.stream()
                        .filter(type::isAssignableTo)
                        .map(service -> new Declaration(service, type.getName())));
    }

    private Stream<RuleViolation> violations(Declaration declaration, boolean provided, boolean listed) {
        String file = "META-INF/services/" + declaration.service();
        JavaClass type = classes.get(declaration.type());
        if (type == null) {
            // A class that is there but was not imported has been left out of the check on purpose.
            return jar.classNames().contains(declaration.type())
                    ? Stream.empty()
                    : Stream.of(absent(declaration.type(), listed ? file : "module-info.java"));
        }
        List<String> violations = new ArrayList<>();
        if (!provided) {
            violations.add("needs \"provides " + declaration.service() + " with "
                    + declaration.type().replace('$', '.') + ";\" in "
                    + (jar.module().isPresent() ? "module-info.java" : "a module-info.java, and there is none"));
        }
        if (!listed) {
            violations.add("needs the line \"" + declaration.type() + "\" in " + file);
        }
        if (!type.isAssignableTo(declaration.service()) && hasAllSupertypes(type)) {
            violations.add("is declared as a " + declaration.service() + ", and is none");
        } else if (!canBeBuilt(type)) {
            violations.add("must be public and not abstract, with a public constructor without arguments");
        }
        return violations.stream().map(violation -> RuleViolation.in(type, violation));
    }

    private static RuleViolation absent(String name, String file) {
        String legible = name.replaceAll("[\\uFEFF\\uFFFD\\x00]", "");
        return new RuleViolation(
                legible,
                file,
                0,
                legible.equals(name)
                        ? "is declared as a provider, and there is no such class"
                        : "is listed in a file that Java cannot read: save it as UTF-8 without a byte order mark");
    }

    /** A supertype from a jar that the check cannot see may be what implements the service. */
    private static boolean hasAllSupertypes(JavaClass type) {
        return type.getAllClassesSelfIsAssignableTo().stream()
                .allMatch(ancestor -> ancestor.getSource().isPresent());
    }

    private static boolean canBeBuilt(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                && !type.getModifiers().contains(JavaModifier.ABSTRACT)
                && type.tryGetConstructor()
                        .filter(constructor -> constructor.getModifiers().contains(JavaModifier.PUBLIC))
                        .isPresent();
    }

    private record Declaration(String service, String type) {}
}
