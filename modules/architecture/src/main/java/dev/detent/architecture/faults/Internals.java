package dev.detent.architecture.faults;

import com.tngtech.archunit.core.domain.JavaClass;
import dev.detent.architecture.archive.Archive;
import dev.detent.architecture.archive.Archives;
import dev.detent.architecture.layout.Layout;
import dev.detent.architecture.layout.Row;
import java.lang.module.ModuleDescriptor;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds uses of packages that are not exported, which the class path lets through. */
public final class Internals {
    private Internals() {}

    /** The uses of the internals of the SDK, and of the other jars of the check. */
    public static Stream<Fault> uses(Subject subject) {
        return subject.each(type -> Faults.explainedUses(type, used -> whyForbidden(type, used, subject.archives())));
    }

    private static Optional<String> whyForbidden(JavaClass user, JavaClass used, Archives archives) {
        Optional<Row> own = Layout.ofPackage(user.getPackageName());
        Optional<Row> row = Layout.ofPackage(used.getPackageName());
        if (row.isEmpty()) {
            Optional<Archive> home = archives.given(user);
            String name =
                    home.flatMap(Archive::module).map(ModuleDescriptor::name).orElse("");
            return archives.given(used)
                    .filter(other -> !home.map(Archive::path).equals(Optional.of(other.path())))
                    .flatMap(other -> unexported(other, used, name));
        }
        if (row.equals(own)) {
            return Optional.empty();
        }
        Optional<Archive> home = archives.of(used);
        if (home.isEmpty()) {
            return Optional.of(", which is not in the SDK that this check can see");
        }
        // A stock plugin may not use a qualified export, since an outside plugin could not.
        return unexported(
                home.get(),
                used,
                own.filter(module -> !module.isPlugin()).map(Row::moduleName).orElse(""));
    }

    private static Optional<String> unexported(Archive home, JavaClass used, String userModule) {
        return home.module()
                .filter(module -> !home.exports(used.getPackageName(), userModule))
                .map(module -> ", whose package " + module.name() + " does not export");
    }
}
