package dev.detent.packager.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.distribution.FileTrees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;

/** A small module named {@code doors}, made from the text of its types. */
final class CompiledRelease {
    private CompiledRelease() {}

    /** Writes types by their names, such as {@code open.Door}; that of the descriptor is {@code module-info}. */
    static Path sources(Path folder, Map<String, String> types) throws IOException {
        for (Map.Entry<String, String> type : types.entrySet()) {
            String name = type.getKey();
            String head = name.contains(".") ? "package " + name.substring(0, name.indexOf('.')) + ";" : "";
            FileTrees.writeFile(
                    folder.resolve(name.replace('.', '/') + ".java"),
                    (head + type.getValue()).getBytes(StandardCharsets.UTF_8));
        }
        return folder;
    }

    /** Compiles it, and leaves its jar and its sources' jar in a folder. */
    static List<ApiModule> release(Path folder, Map<String, String> types) throws IOException {
        Path sources = sources(folder.resolve("sources"), types);
        Path classes = folder.resolve("classes");
        List<String> words = new ArrayList<>(List.of("-nowarn", "-proc:none", "-d", classes.toString()));
        FileTrees.read(sources)
                .keySet()
                .forEach(file -> words.add(sources.resolve(file).toString()));
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(System.out, System.err, words.toArray(String[]::new)))
                .isZero();
        FileTrees.writeZip(folder.resolve("doors.jar"), FileTrees.read(classes));
        FileTrees.writeZip(folder.resolve("doors-sources.jar"), FileTrees.read(sources));
        return ApiModule.below(folder);
    }
}
