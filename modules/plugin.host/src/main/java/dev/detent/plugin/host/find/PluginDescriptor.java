package dev.detent.plugin.host.find;

import dev.detent.plugin.Data;
import dev.detent.plugin.FoundPlugin;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A plugin's id, version and dependencies, from its {@code plugin.properties} or by default.
 *
 * @param sdk the versions of the SDK that the plugin works with
 * @param isResident whether it asks to be loaded once in a JVM
 */
public record PluginDescriptor(
        String id, String version, VersionRange sdk, List<PluginDependency> dependencies, boolean isResident)
        implements FoundPlugin {
    static final String RESOURCE = "META-INF/detent/plugin.properties";

    private static final String UNKNOWN_VERSION = "unknown";
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_.-]*");
    private static final Pattern PLACEHOLDER = Pattern.compile("[$@]");
    private static final Pattern MEANT_AS_RANGE = Pattern.compile("[\\[(<>=^~].*|[\\d.]+");

    /** An entry of a list of dependencies: a word, and the range that may follow it. */
    private static final Pattern ENTRY = Pattern.compile("([^,\\s][^,\\s\\[(]*)\\s*([\\[(][^\\])]*[\\])]?)?");

    private static final Set<String> KEYS = Set.of("id", "version", "sdk", "requires", "optional", "resident");

    /** Another plugin that this one requires, or uses if it is there. */
    public record PluginDependency(String id, VersionRange versions, boolean required) {}

    /** The defaults for a plugin that is not a module. An empty id means that the file must give one. */
    public static PluginDescriptor defaults(String id) {
        return new PluginDescriptor(id, UNKNOWN_VERSION, VersionRange.ANY, List.of(), false);
    }

    /** The defaults for a plugin that is a module. */
    static PluginDescriptor of(ModuleDescriptor module) {
        String version = module.rawVersion().orElse(UNKNOWN_VERSION);
        return new PluginDescriptor(module.name(), version, VersionRange.ANY, List.of(), false);
    }

    /** The ids of the plugins that it requires. */
    public List<String> requires() {
        return dependencies.stream()
                .filter(PluginDependency::required)
                .map(PluginDependency::id)
                .toList();
    }

    /** The ids of all its dependencies, optional ones too. */
    public List<String> dependencyIds() {
        return dependencies.stream().map(PluginDependency::id).distinct().toList();
    }

    /** Reads a descriptor file. If the file leaves out the id or the version, this descriptor's is used. */
    PluginDescriptor overriddenBy(InputStream file, String source) throws IOException {
        Data keys = PropertiesFileReader.read(file, Location.named(source + ": " + RESOURCE))
                .allowKeys("the descriptor", KEYS);
        if (id.isEmpty() && !keys.get("id").isPresent()) {
            throw keys.error("the descriptor has no \"id\"; add a line such as id=doors");
        }
        List<PluginDependency> all = new ArrayList<>(dependencies(keys.get("requires"), true));
        all.addAll(dependencies(keys.get("optional"), false));
        Data range = keys.get("sdk").or("");
        return new PluginDescriptor(
                id(keys.get("id").or(id)),
                version(keys.get("version").or(version)),
                range.asString().isEmpty() ? VersionRange.ANY : VersionRange.read(range),
                List.copyOf(all),
                flag(keys.get("resident").or("false")));
    }

    private static List<PluginDependency> dependencies(Data list, boolean required) {
        List<PluginDependency> found = new ArrayList<>();
        Matcher entry = ENTRY.matcher(list.or("").asString());
        while (entry.find()) {
            Data name = Data.of(entry.group(1)).at(list.location());
            if (!found.isEmpty() && MEANT_AS_RANGE.matcher(name.asString()).matches()) {
                throw VersionRange.malformed(name);
            }
            VersionRange versions = entry.group(2) == null
                    ? VersionRange.ANY
                    : VersionRange.read(Data.of(entry.group(2)).at(list.location()));
            found.add(new PluginDependency(id(name), versions, required));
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
