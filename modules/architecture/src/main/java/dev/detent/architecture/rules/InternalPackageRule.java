package dev.detent.architecture.rules;

import com.tngtech.archunit.core.domain.JavaClass;
import java.lang.module.ModuleDescriptor;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds uses of packages that are not exported, which the class path lets through. */
public final class InternalPackageRule {
    private InternalPackageRule() {}

    /** The uses of the internals of the SDK, and of the other jars of the check. */
    public static Stream<RuleViolation> violations(CheckedClasses checked) {
        return checked.each(type -> ForbiddenUses.explainedUses(type, used -> whyForbidden(type, used, checked)));
    }

    private static Optional<String> whyForbidden(JavaClass user, JavaClass used, CheckedClasses checked) {
        Optional<ModuleTable.Row> own = ModuleTable.ofPackage(user.getPackageName());
        Optional<ModuleTable.Row> row = ModuleTable.ofPackage(used.getPackageName());
        if (row.isEmpty()) {
            Optional<JarContents> home = checked.givenJarOf(user);
            String name = home.flatMap(JarContents::module)
                    .map(ModuleDescriptor::name)
                    .orElse("");
            return checked.givenJarOf(used)
                    .filter(other -> !home.map(JarContents::path).equals(Optional.of(other.path())))
                    .flatMap(other -> unexported(other, used, name));
        }
        if (row.equals(own)) {
            return Optional.empty();
        }
        Optional<JarContents> home = checked.jarOf(used);
        if (home.isEmpty()) {
            return Optional.of(", which is not in the SDK that this check can see");
        }
        // With one exception, a stock plugin may not use a qualified export, since an outside plugin could not.
        return unexported(
                home.get(),
                used,
                own.filter(module -> !module.isPlugin()
                                || ModuleTable.isSharedWithPlugin(used.getPackageName(), module.moduleName()))
                        .map(ModuleTable.Row::moduleName)
                        .orElse(""));
    }

    private static Optional<String> unexported(JarContents home, JavaClass used, String userModule) {
        return home.module()
                .filter(module -> !home.exports(used.getPackageName(), userModule))
                .map(module -> ", whose package " + module.name() + " does not export");
    }
}
