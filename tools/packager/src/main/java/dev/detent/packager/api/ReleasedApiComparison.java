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
import japicmp.model.JApiConstructor;
import japicmp.model.JApiField;
import japicmp.model.JApiHasAccessModifier;
import japicmp.model.JApiMethod;
import japicmp.model.JApiParameter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javassist.CtClass;
import javassist.CtMember;
import javassist.NotFoundException;

/**
 * Finds what would stop code that was written against a release from compiling or linking. japicmp compares the
 * classes; it knows nothing of modules, nor of who may implement an interface, so those parts are here.
 */
public final class ReleasedApiComparison {
    private static final Set<JApiCompatibilityChangeType> BREAK_ONLY_IMPLEMENTERS = EnumSet.of(
            JApiCompatibilityChangeType.METHOD_ADDED_TO_INTERFACE,
            JApiCompatibilityChangeType.METHOD_NOW_ABSTRACT,
            JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_TO_CLASS,
            JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_IN_SUPERCLASS,
            JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_IN_IMPLEMENTED_INTERFACE);

    private final Set<String> breaks = new TreeSet<>();
    private final Set<String> sdkOnly = new HashSet<>();

    private ReleasedApiComparison() {}

    /** One line for each break. The libraries are those whose types the modules extend. */
    public static List<String> breaks(List<ApiModule> released, List<ApiModule> built, List<Path> libraries)
            throws IOException {
        if (packagesOf(released).isEmpty()) {
            throw new IOException("the baseline has no jar that exports a package");
        }
        ReleasedApiComparison check = new ReleasedApiComparison();
        for (ApiModule module : released) {
            check.sdkOnly.addAll(SdkOnlyTypes.of(module));
            check.compareDescriptors(module, built);
        }
        List<JApiClass> types = compareClasses(released, built, libraries);
        for (JApiClass type : types) {
            if (type.getOldClass().isPresent()) {
                check.compareType(type, check.usersImplement(type, types));
            }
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

    private void compareType(JApiClass type, boolean usersImplement) {
        String name = type.getFullyQualifiedName();
        addChanges(name, type, usersImplement);
        type.getNewClass().ifPresent(now -> {
            addAll(name, ClassAttributeBreaks.ofType(type.getOldClass().orElseThrow(), now, usersImplement));
            addChanges(name, type.getSuperclass(), usersImplement);
        });
        type.getInterfaces()
                .forEach(each -> addChanges(name + " as " + each.getFullyQualifiedName(), each, usersImplement));
        for (JApiField field : visible(type.getFields())) {
            String member = name + "." + field.getName();
            compareAttributes(member, field.getOldFieldOptional(), field.getNewFieldOptional());
            addChanges(member, field, usersImplement);
        }
        for (JApiMethod method : visible(type.getMethods())) {
            String member = name + "." + signature(method);
            compareAttributes(member, method.getOldMethod(), method.getNewMethod());
            // An annotation's element is abstract, but nobody has to supply one that has a default.
            boolean optional = method.getNewMethod()
                    .filter(ClassAttributeBreaks::hasDefault)
                    .isPresent();
            addChanges(member, method, usersImplement && !optional);
            addChanges(member, method.getReturnType(), usersImplement);
            method.getParameters().forEach(parameter -> addChanges(member, parameter, usersImplement));
        }
        for (JApiConstructor constructor : visible(type.getConstructors())) {
            String member = name + "." + signature(constructor);
            compareAttributes(member, constructor.getOldConstructor(), constructor.getNewConstructor());
            addChanges(member, constructor, usersImplement);
            constructor.getParameters().forEach(parameter -> addChanges(member, parameter, usersImplement));
        }
    }

    private void compareAttributes(String name, Optional<? extends CtMember> old, Optional<? extends CtMember> now) {
        if (old.isPresent() && now.isPresent()) {
            addAll(name, ClassAttributeBreaks.ofMember(old.get(), now.get()));
        }
    }

    /** Adds the breaks that japicmp found in one part of a type. */
    private void addChanges(String name, JApiCompatibility part, boolean usersImplement) {
        for (JApiCompatibilityChange change : part.getCompatibilityChanges()) {
            String words = change.getType().name().toLowerCase(Locale.ROOT).replace('_', ' ');
            // Comparing the attributes has already found most changes of type arguments.
            boolean reported = words.endsWith("generics changed")
                    && breaks.contains(name + ": " + ClassAttributeBreaks.TYPE_ARGUMENTS_CHANGED);
            if (isBreak(change, usersImplement) && !reported) {
                breaks.add(name + ": " + words);
            }
        }
    }

    private void addAll(String name, List<String> found) {
        found.forEach(each -> breaks.add(name + ": " + each));
    }

    /** Leaves out the members that were private or package-private in the release, which japicmp lists too. */
    private static <T extends JApiHasAccessModifier> List<T> visible(List<T> members) {
        return members.stream()
                .filter(member -> member.getAccessModifier()
                        .getOldModifier()
                        .map(access -> access == AccessModifier.PUBLIC || access == AccessModifier.PROTECTED)
                        .orElse(true))
                .toList();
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
