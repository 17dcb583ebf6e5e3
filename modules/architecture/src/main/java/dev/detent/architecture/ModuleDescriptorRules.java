package dev.detent.architecture;

import dev.detent.architecture.rules.JarContents;
import dev.detent.architecture.rules.ModuleTable;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks the SDK's module descriptors, which ArchUnit does not read, against the table of modules. */
final class ModuleDescriptorRules {
    private static final int MAX_EXPORTS = 2;

    private ModuleDescriptorRules() {}

    /** A sentence for each violation of a jar or a folder of classes, in a repeatable order. */
    static List<String> violations(Path jarOrFolder) {
        Optional<ModuleDescriptor> found = JarContents.read(jarOrFolder).module();
        if (found.isEmpty()) {
            return List.of(jarOrFolder + " has no module descriptor");
        }
        ModuleDescriptor module = found.get();
        return ModuleTable.ofModule(module.name())
                .map(row -> violationsOfRow(module, row))
                .orElse(List.of("is not in the table"))
                .stream()
                .map(violation -> module.name() + " " + violation)
                .sorted()
                .toList();
    }

    private static List<String> violationsOfRow(ModuleDescriptor module, ModuleTable.Row row) {
        List<String> violations = new ArrayList<>();
        for (ModuleDescriptor.Requires required : module.requires()) {
            if (!ModuleTable.mayRequire(row, required.name())) {
                violations.add("requires " + required.name() + ", which its row does not allow");
            } else if (ModuleTable.isBinding(required.name())
                    && required.modifiers().contains(ModuleDescriptor.Requires.Modifier.TRANSITIVE)) {
                violations.add("passes on the binding " + required.name());
            }
        }
        for (ModuleDescriptor.Exports export : module.exports()) {
            if (!ModuleTable.ofPackage(export.source()).equals(Optional.of(row))) {
                violations.add("exports " + export.source() + ", which is not named after it");
            }
            export.targets().stream()
                    .filter(target -> !row.isPlugin()
                            && ModuleTable.ofModule(target)
                                    .filter(ModuleTable.Row::isPlugin)
                                    .isPresent())
                    .filter(target -> !ModuleTable.isSharedWithPlugin(export.source(), target))
                    .forEach(target -> violations.add("exports " + export.source() + " to the plugin " + target));
        }
        long open = module.exports().stream()
                .filter(export -> !export.isQualified())
                .count();
        if (open > MAX_EXPORTS) {
            violations.add("exports " + open + " packages, and the most is " + MAX_EXPORTS);
        }
        return violations;
    }
}
