package dev.detent.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ModuleGraphTest {
    private final Map<String, List<String>> requires = new TreeMap<>();

    @Test
    void theManualsGraphIsThatOfTheCompiledDescriptors() throws IOException {
        Map<String, Path> modules = BuiltModules.modules();
        modules.forEach((name, path) -> requires.put(
                name,
                BuiltModules.descriptor(path).requires().stream()
                        .map(ModuleDescriptor.Requires::name)
                        .filter(modules::containsKey)
                        .toList()));
        List<String> drawn = Files.readAllLines(BuiltModules.ROOT.resolve("sdk-docs/architecture.md")).stream()
                .filter(line -> line.contains("-->"))
                .map(String::strip)
                .toList();

        assertThat(drawn)
                .containsExactlyInAnyOrderElementsOf(
                        requires.keySet().stream().flatMap(this::arrowsFrom).toList());
    }

    /** An arrow that others imply is not drawn. */
    private Stream<String> arrowsFrom(String module) {
        List<String> direct = requires.get(module);
        return direct.stream()
                .filter(target -> direct.stream().noneMatch(other -> reaches(other, target)))
                .map(target -> label(module) + " --> " + label(target));
    }

    private boolean reaches(String from, String to) {
        return requires.get(from).stream().anyMatch(next -> next.equals(to) || reaches(next, to));
    }

    private static String label(String module) {
        return module.replaceFirst("^dev\\.detent\\.(plugin\\.(?!api|host))?", "");
    }
}
