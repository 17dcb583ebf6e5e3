package dev.detent.packager.api;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Checks that the changelog's newest section lists exactly the API breaks that were found, each with an upgrade step.
 */
public final class AcceptedApiBreaks {
    private static final Pattern ENTRY = Pattern.compile("- API break: `([^`]+)`\\.?(.*)");

    private AcceptedApiBreaks() {}

    /** One line for each break that is not listed, and for each entry that is no break or has no upgrade step. */
    public static List<String> problems(List<String> breaks, Path changelog) throws IOException {
        List<String> problems = new ArrayList<>();
        Map<String, String> listed = new LinkedHashMap<>();
        List<String> lines = Files.readAllLines(changelog);
        int sections = 0;
        for (int i = 0; i < lines.size() && sections < 2; i++) {
            sections += lines.get(i).startsWith("## ") ? 1 : 0;
            Matcher entry = ENTRY.matcher(lines.get(i));
            if (entry.matches()) {
                String place = changelog + ":" + (i + 1);
                listed.put(entry.group(1), place);
                boolean goesOn = i + 1 < lines.size() && lines.get(i + 1).matches(" +\\S.*");
                if (entry.group(2).isBlank() && !goesOn) {
                    problems.add(place + ": this break has no upgrade step");
                }
            }
        }
        breaks.stream()
                .filter(found -> !listed.containsKey(found))
                .forEach(found -> problems.add("API break: `" + found + "`"));
        listed.keySet().removeIf(breaks::contains);
        listed.values().forEach(place -> problems.add(place + ": the API has no such break"));
        return problems;
    }
}
