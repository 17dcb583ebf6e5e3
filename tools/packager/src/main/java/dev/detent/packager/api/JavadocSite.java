package dev.detent.packager.api;

import dev.detent.distribution.FileTrees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The Javadoc of the exported packages of many modules, from one run of the tool. */
public record JavadocSite(Map<String, byte[]> site) {
    /**
     * Documents modules, given by name with their source folders.
     *
     * @throws IOException with the tool's messages, if a comment has a broken reference or broken HTML
     */
    public static JavadocSite of(String title, Map<String, Path> modules, List<Path> libraries, Path scratch)
            throws IOException {
        FileTrees.mirror(scratch, Map.of());
        List<String> options = new ArrayList<>(List.of(
                "-locale en_US -docencoding UTF-8 -quiet -notimestamp -Xdoclint:reference,html,syntax".split(" ")));
        options.addAll(List.of("-doctitle", title, "-windowtitle", title));
        JdkToolRunner.run("javadoc", options, modules, libraries, scratch);
        return new JavadocSite(FileTrees.read(scratch));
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
