package dev.detent.packager.api;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.filter.ClassFilter;
import japicmp.model.AccessModifier;
import japicmp.model.JApiBehavior;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiCompatibilityChange;
import japicmp.model.JApiCompatibilityChangeType;
import japicmp.model.JApiHasAccessModifier;
import japicmp.model.JApiMethod;
import japicmp.model.JApiParameter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javassist.CtClass;
import javassist.NotFoundException;

/**
 * Finds what would stop code that was written against a release from compiling or linking. japicmp compares the
 * classes; it knows nothing of modules, nor of who may implement an interface, so those parts are here.
 */
public final class ApiCompatibilityCheck {
    private static final Set<JApiCompatibilityChangeType> BREAK_ONLY_IMPLEMENTERS = EnumSet.of(
            JApiCompatibilityChangeType.METHOD_ADDED_TO_INTERFACE,
            JApiCompatibilityChangeType.METHOD_NOW_ABSTRACT,
            JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_TO_CLASS,
            JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_IN_SUPERCLASS,
            JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_IN_IMPLEMENTED_INTERFACE);

    private final Set<String> breaks = new TreeSet<>();
    private final Set<String> sdkOnly = new HashSet<>();

    private ApiCompatibilityCheck() {}

    /** One line for each break. The libraries are those whose types the modules extend. */
    public static List<String> breaks(List<ApiModule> released, List<ApiModule> built, List<Path> libraries)
            throws IOException {
        if (packagesOf(released).isEmpty()) {
            throw new IOException("the baseline has no jar that exports a package");
        }
        ApiCompatibilityCheck check = new ApiCompatibilityCheck();
        for (ApiModule module : released) {
            check.sdkOnly.addAll(SdkOnlyTypes.of(module));
            check.compareDescriptors(module, built);
        }
        List<JApiClass> types = compareClasses(released, built, libraries);
        for (JApiClass type : types) {
            boolean usersImplement = check.usersImplement(type, types);
            check.addAttributeBreaksOf(type, usersImplement);
            check.addBreaksOf(type, usersImplement);
        }
        return List.copyOf(check.breaks);
    }

    private void compareDescriptors(ApiModule old, List<ApiModule> built) {
        ApiModule now = built.stream()
                .filter(module -> module.name().equals(old.name()))
                .findAny()
                .orElse(null);
        if (now == null) {
            breaks.add(old.name() + ": module removed");
            return;
        }
        old.exportedPackages().stream()
                .filter(name -> !now.exportedPackages().contains(name))
                .forEach(name -> breaks.add(old.name() + ": no longer exports " + name));
        old.transitiveRequires().stream()
                .filter(name -> !old.exportedPackages().isEmpty()
                        && !now.transitiveRequires().contains(name))
                .forEach(name -> breaks.add(old.name() + ": no longer requires transitive " + name));
    }

    private static List<JApiClass> compareClasses(List<ApiModule> released, List<ApiModule> built, List<Path> others) {
        Set<String> packages = packagesOf(released);
        JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
        options.setAccessModifier(AccessModifier.PROTECTED);
        options.setNoAnnotations(true);
        options.setClassPathMode(JarArchiveComparatorOptions.ClassPathMode.TWO_SEPARATE_CLASSPATHS);
        options.setOldClassPath(classPath(released, others));
        options.setNewClassPath(classPath(built, others));
        options.getFilters().getIncludes().add((ClassFilter) type -> packages.contains(type.getPackageName()));
        return new JarArchiveComparator(options).compare(archives(released), archives(built));
    }

    /** Whether users may implement a type, or one of its subtypes. */
    private boolean usersImplement(JApiClass type, List<JApiClass> all) {
        return !sdkOnly.contains(type.getFullyQualifiedName())
                || all.stream()
                        .flatMap(other -> other.getOldClass().stream())
                        .filter(other -> other.isInterface() && !sdkOnly.contains(other.getName()))
                        .anyMatch(other -> isSubtype(other, type.getOldClass().orElseThrow()));
    }

    private void addBreaksOf(JApiClass type, boolean usersImplement) {
        String name = type.getFullyQualifiedName();
        List<Map.Entry<String, JApiCompatibility>> parts = new ArrayList<>();
        parts.add(Map.entry(name, type));
        if (type.getNewClass().isPresent()) {
            parts.add(Map.entry(name, type.getSuperclass()));
        }
        type.getInterfaces().forEach(each -> parts.add(Map.entry(name + " as " + each.getFullyQualifiedName(), each)));
        visible(type.getFields()).forEach(field -> parts.add(Map.entry(name + "." + field.getName(), field)));
        for (JApiBehavior method : Stream.concat(visible(type.getMethods()), visible(type.getConstructors()))
                .toList()) {
            String whole = name + "." + signature(method);
            parts.add(Map.entry(whole, method));
            method.getParameters().forEach(parameter -> parts.add(Map.entry(whole, parameter)));
            if (method instanceof JApiMethod returning) {
                parts.add(Map.entry(whole, returning.getReturnType()));
            }
        }
        for (Map.Entry<String, JApiCompatibility> part : parts) {
            for (JApiCompatibilityChange change : part.getValue().getCompatibilityChanges()) {
                String words = change.getType().name().toLowerCase(Locale.ROOT).replace('_', ' ');
                // japicmp finds some of the changes of type arguments that AttributeBreaks has reported.
                boolean reported = words.endsWith("generics changed")
                        && breaks.contains(part.getKey() + ": " + ClassAttributeBreaks.TYPE_ARGUMENTS_CHANGED);
                if (isBreak(change, usersImplement) && type.getOldClass().isPresent() && !reported) {
                    breaks.add(part.getKey() + ": " + words);
                }
            }
        }
    }

    private void addAttributeBreaksOf(JApiClass type, boolean usersImplement) {
        String name = type.getFullyQualifiedName();
        compare(
                name,
                type.getOldClass(),
                type.getNewClass(),
                (old, now) -> ClassAttributeBreaks.ofType(old, now, usersImplement));
        visible(type.getFields())
                .forEach(field -> compare(
                        name + "." + field.getName(),
                        field.getOldFieldOptional(),
                        field.getNewFieldOptional(),
                        ClassAttributeBreaks::ofMember));
        visible(type.getMethods())
                .forEach(method -> compare(
                        name + "." + signature(method),
                        method.getOldMethod(),
                        method.getNewMethod(),
                        ClassAttributeBreaks::ofMember));
        visible(type.getConstructors())
                .forEach(each -> compare(
                        name + "." + signature(each),
                        each.getOldConstructor(),
                        each.getNewConstructor(),
                        ClassAttributeBreaks::ofMember));
    }

    private <T> void compare(String name, Optional<T> old, Optional<T> now, BiFunction<T, T, List<String>> rule) {
        if (old.isPresent() && now.isPresent()) {
            rule.apply(old.get(), now.get()).forEach(found -> breaks.add(name + ": " + found));
        }
    }

    /** Leaves out the members that were private or package-private in the release, which japicmp lists too. */
    private static <T extends JApiHasAccessModifier> Stream<T> visible(List<T> members) {
        return members.stream()
                .filter(member -> member.getAccessModifier()
                        .getOldModifier()
                        .map(access -> access == AccessModifier.PUBLIC || access == AccessModifier.PROTECTED)
                        .orElse(true));
    }

    private static boolean isBreak(JApiCompatibilityChange change, boolean usersImplement) {
        if (!usersImplement && BREAK_ONLY_IMPLEMENTERS.contains(change.getType())) {
            return false;
        }
        return !change.isBinaryCompatible() || !change.isSourceCompatible();
    }

    private static boolean isSubtype(CtClass type, CtClass of) {
        try {
            return type.getName().equals(of.getName())
                    || Arrays.stream(type.getInterfaces()).anyMatch(parent -> isSubtype(parent, of));
        } catch (NotFoundException e) {
            throw new IllegalStateException("A supertype of " + type.getName() + " is missing.", e);
        }
    }

    private static String signature(JApiBehavior method) {
        return method.getParameters().stream()
                .map(JApiParameter::getType)
                .collect(Collectors.joining(", ", method.getName() + "(", ")"));
    }

    private static Set<String> packagesOf(List<ApiModule> modules) {
        return modules.stream()
                .flatMap(module -> module.exportedPackages().stream())
                .collect(Collectors.toSet());
    }

    private static List<String> classPath(List<ApiModule> modules, List<Path> libraries) {
        return Stream.concat(modules.stream().map(ApiModule::jar), libraries.stream())
                .map(Path::toString)
                .toList();
    }

    private static List<JApiCmpArchive> archives(List<ApiModule> modules) {
        return modules.stream()
                .filter(module -> !module.exportedPackages().isEmpty())
                .map(module -> new JApiCmpArchive(module.jar().toFile(), module.name()))
                .toList();
    }
}
