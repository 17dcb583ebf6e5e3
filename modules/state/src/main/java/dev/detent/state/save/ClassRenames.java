package dev.detent.state.save;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Replaces the names of classes in a binary name, a descriptor or a listing of code. A nested class follows its outer
 * one, unless it has a new name of its own.
 */
final class ClassRenames implements UnaryOperator<String> {
    private final Map<String, String> replacements = new HashMap<>();
    private final Pattern names;

    ClassRenames(Map<String, String> byBinaryName) {
        byBinaryName.forEach((from, to) -> {
            replacements.put(from.replace('.', '/'), to.replace('.', '/'));
            replacements.put(from, to);
        });
        names = Pattern.compile(replacements.keySet().stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|", "(?<=^|[L:])(?:", ")(?=$|[;$\\s])")));
    }

    @Override
    public String apply(String text) {
        return replacements.isEmpty()
                ? text
                : names.matcher(text)
                        .replaceAll(found -> Matcher.quoteReplacement(replacements.getOrDefault(found.group(), "")));
    }
}
