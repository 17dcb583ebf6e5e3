package dev.detent.architecture;

import dev.detent.architecture.layout.Layout;
import dev.detent.architecture.layout.Library;
import dev.detent.architecture.layout.Row;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rules for module descriptors, which ArchUnit does not read. Safe on any thread. */
public final class DescriptorRules {
    private static final int MAX_EXPORTS = 2;

    private DescriptorRules() {}

    /**
     * Checks a jar or a folder of classes. Its {@code provides} must match its {@code META-INF/services}, so that it
     * works alike on the module path and the class path. A module of the SDK must also keep to its row of the table.
     *
     * @return a sentence for each fault, in a repeatable order
     * @throws UncheckedIOException if it cannot be read
     */
    public static List<String> violations(Path jarOrFolder) {
        try {
            if (Files.isDirectory(jarOrFolder)) {
                return violations(jarOrFolder, jarOrFolder);
            }
            try (FileSystem jar = FileSystems.newFileSystem(jarOrFolder)) {
                return violations(jarOrFolder, jar.getPath("/"));
            }
        } catch (IOException | ProviderNotFoundException e) {
            throw new UncheckedIOException(new IOException("Cannot read " + jarOrFolder + " as a jar or a folder", e));
        }
    }

    private static List<String> violations(Path source, Path root) throws IOException {
        Path file = root.resolve("module-info.class");
        if (!Files.exists(file)) {
            return List.of(source + " has no module descriptor");
        }
        ModuleDescriptor module = ModuleDescriptor.read(ByteBuffer.wrap(Files.readAllBytes(file)));
        List<String> faults = new ArrayList<>(serviceFaults(module, root));
        if (Layout.within(module.name(), "dev.detent")) {
            faults.addAll(Layout.ofModule(module.name())
                    .map(row -> layoutFaults(module, row))
                    .orElse(List.of("is not in the table")));
        }
        return faults.stream()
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

    private static List<String> serviceFaults(ModuleDescriptor module, Path root) throws IOException {
        Set<String> declared = module.provides().stream()
                .flatMap(provides -> provides.providers().stream().map(type -> provides.service() + " with " + type))
                .collect(Collectors.toSet());
        Set<String> listed = listedServices(root.resolve("META-INF/services"));
        return Stream.concat(
                        declared.stream()
                                .filter(entry -> !listed.contains(entry))
                                .map(entry -> "provides " + entry + ", but META-INF/services does not list it"),
                        listed.stream()
                                .filter(entry -> !declared.contains(entry))
                                .map(entry -> "lacks \"provides " + entry + "\", which META-INF/services lists"))
                .toList();
    }

    private static Set<String> listedServices(Path folder) throws IOException {
        Set<String> listed = new HashSet<>();
        if (Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    Files.readAllLines(file).stream()
                            .map(line -> line.replaceFirst("#.*", "").strip())
                            .filter(line -> !line.isEmpty())
                            .forEach(type -> listed.add(file.getFileName() + " with " + type));
                }
            }
        }
        return listed;
    }
}
