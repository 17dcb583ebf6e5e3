package dev.detent.architecture.rules;

import com.tngtech.archunit.core.domain.JavaClass;
import dev.detent.architecture.jars.ClassJarLookup;
import dev.detent.architecture.jars.JarContents;
import dev.detent.architecture.layout.ModuleTable;
import dev.detent.architecture.layout.ModuleTableRow;
import java.lang.module.ModuleDescriptor;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds uses of packages that are not exported, which the class path lets through. */
public final class InternalPackageRule {
    private InternalPackageRule() {}

    /** The uses of the internals of the SDK, and of the other jars of the check. */
    public static Stream<RuleViolation> uses(CheckedClasses checked) {
        return checked.each(
                type -> ForbiddenUses.explainedUses(type, used -> whyForbidden(type, used, checked.jars())));
    }

    private static Optional<String> whyForbidden(JavaClass user, JavaClass used, ClassJarLookup jars) {
        Optional<ModuleTableRow> own = ModuleTable.ofPackage(user.getPackageName());
        Optional<ModuleTableRow> row = ModuleTable.ofPackage(used.getPackageName());
        if (row.isEmpty()) {
            Optional<JarContents> home = jars.given(user);
            String name = home.flatMap(JarContents::module)
                    .map(ModuleDescriptor::name)
                    .orElse("");
            return jars.given(used)
                    .filter(other -> !home.map(JarContents::path).equals(Optional.of(other.path())))
                    .flatMap(other -> unexported(other, used, name));
        }
        if (row.equals(own)) {
            return Optional.empty();
        }
        Optional<JarContents> home = jars.of(used);
        if (home.isEmpty()) {
            return Optional.of(", which is not in the SDK that this check can see");
        }
        // With one exception, a stock plugin may not use a qualified export, since an outside plugin could not.
        return unexported(
                home.get(),
                used,
                own.filter(module -> !module.isPlugin()
                                || ModuleTable.isSharedWithPlugin(used.getPackageName(), module.moduleName()))
                        .map(ModuleTableRow::moduleName)
                        .orElse(""));
    }

    private static Optional<String> unexported(JarContents home, JavaClass used, String userModule) {
        return home.module()
                .filter(module -> !home.exports(used.getPackageName(), userModule))
                .map(module -> ", whose package " + module.name() + " does not export");
    }
}
