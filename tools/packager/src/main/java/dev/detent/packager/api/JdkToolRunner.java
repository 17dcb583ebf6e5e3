package dev.detent.packager.api;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;

/** Runs javac or javadoc on several modules at once. */
final class JdkToolRunner {
    private JdkToolRunner() {}

    /**
     * The modules are given by name, with their source folders.
     *
     * @throws IOException with the tool's messages, if it fails
     */
    static void run(String tool, List<String> options, Map<String, Path> modules, List<Path> libraries, Path output)
            throws IOException {
        List<String> words = new ArrayList<>(options);
        words.addAll(List.of("-encoding", "UTF-8", "--release", "17", "-d", output.toString()));
        words.addAll(List.of("--module", String.join(",", modules.keySet())));
        words.addAll(List.of(
                "--module-path",
                libraries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator))));
        modules.forEach((name, sources) -> words.addAll(List.of("--module-source-path", name + "=" + sources)));
        StringWriter messages = new StringWriter();
        PrintWriter out = new PrintWriter(messages, true);
        if (ToolProvider.findFirst(tool).orElseThrow().run(out, out, words.toArray(String[]::new)) != 0) {
            throw new IOException(tool + " failed:\n" + messages);
        }
    }
}
