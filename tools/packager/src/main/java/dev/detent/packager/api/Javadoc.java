package dev.detent.packager.api;

import dev.detent.packager.files.Folders;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;

/** The Javadoc of the exported packages of many modules, from one run of the tool. */
public record Javadoc(Map<String, byte[]> site) {
    /**
     * Documents modules, given by name with their source folders.
     *
     * @throws IOException with the tool's messages, if a comment has a broken reference or broken HTML
     */
    public static Javadoc of(String title, Map<String, Path> modules, List<Path> libraries, Path scratch)
            throws IOException {
        Folders.mirror(scratch, Map.of());
        List<String> words = new ArrayList<>(List.of(("-locale en_US -encoding UTF-8 -docencoding UTF-8 -quiet"
                        + " -notimestamp -Xdoclint:reference,html,syntax --release 17")
                .split(" ")));
        words.addAll(List.of("-d", scratch.toString(), "-doctitle", title, "-windowtitle", title));
        words.addAll(List.of("--module", String.join(",", modules.keySet())));
        words.addAll(List.of(
                "--module-path",
                libraries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator))));
        modules.forEach((name, sources) -> words.addAll(List.of("--module-source-path", name + "=" + sources)));
        StringWriter messages = new StringWriter();
        PrintWriter out = new PrintWriter(messages, true);
        if (ToolProvider.findFirst("javadoc").orElseThrow().run(out, out, words.toArray(String[]::new)) != 0) {
            throw new IOException("javadoc failed:\n" + messages);
        }
        return new Javadoc(Folders.read(scratch));
    }

    /** One module's pages with their styles, for an IDE. The search and the other modules are in the site alone. */
    public Map<String, byte[]> pagesOf(String module) {
        Map<String, byte[]> pages = new TreeMap<>(site);
        pages.keySet()
                .removeIf(path -> !path.startsWith(module + "/")
                        && !path.matches("element-list|(.*/)?(stylesheet\\.css|script\\.js)"));
        String index = "<!DOCTYPE html><title>%1$s</title>"
                + "<meta http-equiv=\"refresh\" content=\"0;url=%1$s/module-summary.html\">\n";
        pages.put("index.html", index.formatted(module).getBytes(StandardCharsets.UTF_8));
        return pages;
    }
}
