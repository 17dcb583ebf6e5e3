package dev.detent.cli;

import static dev.detent.cli.Outcome.ROOT;

import dev.detent.distribution.FileTrees;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Says whether a piece of code in the manual names something real. A member of an exported type is looked up in that
 * type. Any other name that looks like Java's must stand somewhere in the project's code.
 */
final class ProjectNames {
    private static final Pattern ARGUMENTS = Pattern.compile("\\([^()]*(\\([^()]*\\)[^()]*)*\\)");
    private static final Pattern DOTTED = Pattern.compile("[A-Za-z]\\w*(\\.[A-Za-z]\\w*)*");
    private static final Pattern FILE = Pattern.compile(".*\\.(java|json|md|xml|png|html|jar|properties)");
    private static final Pattern MIXED_CASE = Pattern.compile(".*([a-z][A-Z]|[A-Z][a-z]).*");
    private static final Pattern WORD = Pattern.compile("[A-Za-z]\\w*");
    private static final Pattern COMMENT = Pattern.compile("(?m)^ *(/\\*|\\*|//).*");
    private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+);");

    /** These begin plugin ids, settings and the names of tick functions, such as {@code physics.end}. */
    private static final Set<String> PLUGINS = Set.of("animation", "physics", "render", "assets", "window");

    private final Map<String, List<Class<?>>> exported = new HashMap<>();
    private final Set<String> words = new HashSet<>();

    ProjectNames() throws IOException {
        for (String folder : List.of("modules", "plugins", "tools", "examples", "schemas")) {
            Map<String, byte[]> files = FileTrees.read(
                    ROOT.resolve(folder), path -> !path.matches("(.*/)?target/.*|.*(\\.md|ManualNamesTest.java)"));
            files.forEach((path, bytes) -> {
                String text = new String(bytes, StandardCharsets.UTF_8);
                WORD.matcher(COMMENT.matcher(text).replaceAll(""))
                        .results()
                        .map(MatchResult::group)
                        .forEach(words::add);
                if (folder.equals("modules") && path.endsWith("/src/main/java/module-info.java")) {
                    EXPORT.matcher(text).results().forEach(export -> addTypes(export.group(1), files.keySet()));
                }
            });
        }
    }

    /** The samples are the code blocks of the same page, whose names the prose may use too. */
    boolean exists(String code, List<String> samples) {
        String name = ARGUMENTS.matcher(code).replaceAll("").replaceFirst("^@", "");
        if (!DOTTED.matcher(name).matches() || FILE.matcher(name).matches()) {
            return true;
        }
        boolean isCall = code.contains("(");
        List<String> parts = List.of(name.split("\\."));
        String last = parts.get(parts.size() - 1);
        if (name.matches("dev\\.detent(\\.[a-z]+)+\\.[A-Z]\\w*")) {
            return exported.getOrDefault(last, List.of()).stream()
                    .anyMatch(type -> type.getName().equals(name));
        }
        // A variable stands for the type of its name.
        String head = Character.toUpperCase(name.charAt(0)) + parts.get(0).substring(1);
        if (parts.size() > 1 && exported.containsKey(head) && (isCall || !PLUGINS.contains(parts.get(0)))) {
            return exported.get(head).stream().anyMatch(type -> has(type, parts.subList(1, parts.size())));
        }
        return parts.stream()
                .filter(part -> MIXED_CASE.matcher(part).matches() || (isCall && part.equals(last)))
                .allMatch(part -> words.contains(part) || samples.stream().anyMatch(sample -> sample.contains(part)));
    }

    private static boolean has(Class<?> type, List<String> members) {
        if (members.isEmpty() || members.equals(List.of("class"))) {
            return true;
        }
        String name = members.get(0);
        List<Class<?>> results = new ArrayList<>();
        Arrays.stream(type.getClasses())
                .filter(nested -> nested.getSimpleName().equals(name))
                .forEach(results::add);
        Arrays.stream(type.getMethods())
                .filter(method -> method.getName().equals(name))
                .forEach(method -> results.add(method.getReturnType()));
        Arrays.stream(type.getFields())
                .filter(field -> field.getName().equals(name))
                .forEach(field -> results.add(field.getType()));
        return results.stream().anyMatch(result -> has(result, members.subList(1, members.size())));
    }

    private void addTypes(String packageName, Set<String> paths) {
        Pattern source = Pattern.compile(".*/src/main/java/" + packageName.replace('.', '/') + "/([A-Z]\\w*)\\.java");
        for (String path : paths) {
            Matcher file = source.matcher(path);
            if (file.matches()) {
                Class<?> type = load(packageName + "." + file.group(1));
                if (Modifier.isPublic(type.getModifiers())) {
                    exported.computeIfAbsent(file.group(1), name -> new ArrayList<>())
                            .add(type);
                }
            }
        }
    }

    private static Class<?> load(String name) {
        try {
            return Class.forName(name, false, ProjectNames.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new AssertionError(name + " is exported, but not on the tests' class path", e);
        }
    }
}
