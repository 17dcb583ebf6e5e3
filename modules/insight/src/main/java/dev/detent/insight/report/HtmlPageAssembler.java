package dev.detent.insight.report;

import static java.util.Objects.requireNonNull;

import dev.detent.json.JsonWriter;
import dev.detent.plugin.Data;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Joins the report's template, styles, scripts and data into one page, with a Content-Security-Policy that allows
 * nothing else.
 */
final class HtmlPageAssembler {
    private static final List<String> STYLES = List.of("theme", "page", "table", "chart", "timeline", "graph");
    private static final List<String> SCRIPTS = List.of(
            "dom",
            "keys",
            "format",
            "tooltip",
            "theme",
            "table",
            "chart",
            "lanes",
            "timeline",
            "layout",
            "graph",
            "lists",
            "page");
    private static final Pattern SLOT = Pattern.compile("\\$\\{(\\w+)}");

    private HtmlPageAssembler() {}

    static String of(String title, String summary, Data data) {
        String style = joined(STYLES, ".css");
        String script = "\"use strict\";\n" + joined(SCRIPTS, ".js");
        Map<String, String> slots = Map.of(
                "policy",
                "default-src 'none'; img-src data:; style-src " + hash(style) + "; script-src " + hash(script)
                        + "; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'",
                "title",
                escaped(title),
                "summary",
                escaped(summary),
                "style",
                style,
                "script",
                script,
                // With "<" escaped, the data can neither end its script element nor start an HTML comment.
                "data",
                JsonWriter.line(data).replace("<", "\\u003c"));
        // One pass, so that no text that was put in is searched for slots.
        return SLOT.matcher(resource("page.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(requireNonNull(slots.get(slot.group(1)))));
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;");
    }

    private static String joined(List<String> names, String extension) {
        return names.stream().map(name -> resource(name + extension)).collect(Collectors.joining("\n"));
    }

    /** Line ends become LF, because a browser does the same before it hashes a script. */
    private static String resource(String name) {
        try (InputStream in = requireNonNull(HtmlPageAssembler.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String hash(String source) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(source.getBytes(StandardCharsets.UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every Java platform has SHA-256.", e);
        }
    }
}
