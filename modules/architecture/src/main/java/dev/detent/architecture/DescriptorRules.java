package dev.detent.architecture;

import dev.detent.architecture.archive.Archive;
import dev.detent.architecture.layout.Layout;
import dev.detent.architecture.layout.Library;
import dev.detent.architecture.layout.Row;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks the SDK's module descriptors, which ArchUnit does not read, against the table of modules. */
final class DescriptorRules {
    private static final int MAX_EXPORTS = 2;

    private DescriptorRules() {}

    /** A sentence for each fault of a jar or a folder of classes, in a repeatable order. */
    static List<String> violations(Path jarOrFolder) {
        Optional<ModuleDescriptor> found = Archive.read(jarOrFolder).module();
        if (found.isEmpty()) {
            return List.of(jarOrFolder + " has no module descriptor");
        }
        ModuleDescriptor module = found.get();
        return Layout.ofModule(module.name())
                .map(row -> layoutFaults(module, row))
                .orElse(List.of("is not in the table"))
                .stream()
                .map(fault -> module.name() + " " + fault)
                .sorted()
                .toList();
    }

    private static List<String> layoutFaults(ModuleDescriptor module, Row row) {
        List<String> faults = new ArrayList<>();
        for (ModuleDescriptor.Requires required : module.requires()) {
            if (!Layout.mayRequire(row, required.name())) {
                faults.add("requires " + required.name() + ", which its row does not allow");
            } else if (Library.isBinding(required.name())
                    && required.modifiers().contains(ModuleDescriptor.Requires.Modifier.TRANSITIVE)) {
                faults.add("passes on the binding " + required.name());
            }
        }
        for (ModuleDescriptor.Exports export : module.exports()) {
            if (!Layout.ofPackage(export.source()).equals(Optional.of(row))) {
                faults.add("exports " + export.source() + ", which is not named after it");
            }
            export.targets().stream()
                    .filter(target -> !row.isPlugin()
                            && Layout.ofModule(target).filter(Row::isPlugin).isPresent())
                    .forEach(target -> faults.add("exports " + export.source() + " to the plugin " + target));
        }
        long open = module.exports().stream()
                .filter(export -> !export.isQualified())
                .count();
        if (open > MAX_EXPORTS) {
            faults.add("exports " + open + " packages, and the most is " + MAX_EXPORTS);
        }
        return faults;
    }
}
