package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.spi.ToolProvider;

/** Compiles sources against the SDK, as a plugin's author would. */
final class Javac {
    private Javac() {}

    static void compile(Path output, String pathOption, String path, Path... sources) {
        compile(output, List.of(pathOption, path), sources);
    }

    static void compile(Path output, List<String> options, Path... sources) {
        List<String> words = new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8", "-d", output.toString()));
        words.addAll(options);
        Arrays.stream(sources).map(Path::toString).forEach(words::add);
        StringWriter messages = new StringWriter();
        PrintWriter out = new PrintWriter(messages, true);
        int code = ToolProvider.findFirst("javac").orElseThrow().run(out, out, words.toArray(new String[0]));
        assertThat(code).as("%s", messages).isZero();
    }
}
