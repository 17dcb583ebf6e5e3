package dev.detent.cli;

import dev.detent.plugin.Data;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Formats a {@link PluginListing} as text tables. */
final class PluginListingText {
    private PluginListingText() {}

    static String of(Data listing) {
        return String.join(
                System.lineSeparator() + System.lineSeparator(),
                table("PLUGIN", listing.get("plugins"), List.of("id", "version", "source")),
                table("BACKEND", listing.get("backends"), List.of("id", "kind", "plugin")),
                table("COMPONENT TYPE", listing.get("componentTypes"), List.of("name", "plugin")));
    }

    private static String table(String title, Data entries, List<String> keys) {
        List<String> heads = new ArrayList<>();
        keys.forEach(key -> heads.add(heads.isEmpty() ? title : key.toUpperCase(Locale.ROOT)));
        int[] widths = heads.stream().mapToInt(String::length).toArray();
        for (Data entry : entries.items()) {
            List<String> cells = cells(entry, keys);
            Arrays.setAll(widths, i -> Math.max(widths[i], cells.get(i).length()));
        }
        StringJoiner lines = new StringJoiner(System.lineSeparator()).add(row(heads, widths));
        for (Data entry : entries.items()) {
            lines.add(row(cells(entry, keys), widths));
            entry.get("libraries").items().forEach(library -> lines.add("  library: " + library.asString()));
            if (entry.get("resident").or(false).asBoolean()) {
                lines.add("  resident: loaded once in a JVM, and never reloaded");
            }
            if (entry.get("reason").isPresent()) {
                lines.add("  unavailable: " + entry.get("reason").asString());
            }
        }
        return lines.toString();
    }

    private static List<String> cells(Data entry, List<String> keys) {
        return keys.stream()
                .map(key -> entry.get(key).asString())
                .map(cell -> cell.isEmpty() ? "?" : cell)
                .toList();
    }

    private static String row(List<String> cells, int[] widths) {
        StringBuilder row = new StringBuilder();
        for (int i = 0; i < cells.size(); i++) {
            row.append(cells.get(i)).append(" ".repeat(widths[i] - cells.get(i).length() + 2));
        }
        return row.toString().stripTrailing();
    }
}
