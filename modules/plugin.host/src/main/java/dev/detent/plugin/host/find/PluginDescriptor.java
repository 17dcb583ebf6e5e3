package dev.detent.plugin.host.find;

import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a plugin says of itself in {@code plugin.properties}.
 *
 * @param sdk the versions of the SDK that it suits
 * @param resident whether it asks to be loaded once in a JVM
 */
public record PluginDescriptor(
        String id, String version, VersionRange sdk, List<Dependency> dependencies, boolean resident) {
    static final String RESOURCE = "META-INF/detent/plugin.properties";

    private static final String UNKNOWN_VERSION = "unknown";
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_.-]*");
    private static final Pattern PLACEHOLDER = Pattern.compile("[$@]");
    private static final Pattern MEANT_AS_RANGE = Pattern.compile("[\\[(<>=^~].*|[\\d.]+");

    /** An entry of a list of dependencies: a word, and the range that may follow it. */
    private static final Pattern ENTRY = Pattern.compile("([^,\\s][^,\\s\\[(]*)\\s*([\\[(][^\\])]*[\\])]?)?");

    private static final Set<String> KEYS = Set.of("id", "version", "sdk", "requires", "optional", "resident");

    /** The descriptor of a plugin that has none. */
    public static PluginDescriptor defaults(String id, Optional<String> version) {
        return new PluginDescriptor(id, version.orElse(UNKNOWN_VERSION), VersionRange.ANY, List.of(), false);
    }

    /** What a module is called where its descriptor does not say. */
    static PluginDescriptor of(ModuleDescriptor module) {
        return defaults(module.name(), module.rawVersion());
    }

    /** The ids of the plugins that it cannot do without. */
    public List<String> requires() {
        return dependencies.stream()
                .filter(Dependency::required)
                .map(Dependency::id)
                .toList();
    }

    /** The ids of all its dependencies, optional ones too. */
    public List<String> dependencyIds() {
        return dependencies.stream().map(Dependency::id).distinct().toList();
    }

    /** Reads a descriptor, and takes the id and version from this one where it leaves them out. */
    PluginDescriptor overriddenBy(InputStream file, String source) throws IOException {
        Data keys = PropertiesReader.read(file, Location.named(source + ": " + RESOURCE))
                .allowKeys("the descriptor", KEYS);
        if (id.isEmpty() && !keys.get("id").isPresent()) {
            throw keys.error("the descriptor has no \"id\"; add a line such as id=doors");
        }
        List<Dependency> all = new ArrayList<>(dependencies(keys.get("requires"), true));
        all.addAll(dependencies(keys.get("optional"), false));
        Data range = keys.get("sdk").or("");
        return new PluginDescriptor(
                id(keys.get("id").or(id)),
                version(keys.get("version").or(version)),
                range.asString().isEmpty() ? VersionRange.ANY : VersionRange.read(range),
                List.copyOf(all),
                flag(keys.get("resident").or("false")));
    }

    private static List<Dependency> dependencies(Data list, boolean required) {
        List<Dependency> found = new ArrayList<>();
        Matcher entry = ENTRY.matcher(list.or("").asString());
        while (entry.find()) {
            Data name = Data.of(entry.group(1)).at(list.location());
            if (!found.isEmpty() && MEANT_AS_RANGE.matcher(name.asString()).matches()) {
                throw VersionRange.malformed(name);
            }
            VersionRange versions = entry.group(2) == null
                    ? VersionRange.ANY
                    : VersionRange.read(Data.of(entry.group(2)).at(list.location()));
            found.add(new Dependency(id(name), versions, required));
        }
        return found;
    }

    private static String version(Data version) {
        if (PLACEHOLDER.matcher(version.asString()).find()) {
            throw version.error("the version " + version + " was never filled in; have the build filter this file,"
                    + " write the version out, or drop the line to take the module's");
        }
        return version.asString();
    }

    private static boolean flag(Data value) {
        if (!value.asString().matches("(?i)true|false")) {
            throw value.expected("true or false");
        }
        return Boolean.parseBoolean(value.asString());
    }

    private static String id(Data id) {
        if (!ID.matcher(id.asString()).matches()) {
            throw id.error(id + " is no plugin id: use letters, digits, \".\", \"-\" and \"_\"");
        }
        return id.asString();
    }
}
