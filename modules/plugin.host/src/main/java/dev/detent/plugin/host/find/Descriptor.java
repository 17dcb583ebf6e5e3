package dev.detent.plugin.host.find;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** What a plugin says of itself in {@code plugin.properties}. */
public record Descriptor(String id, String version, List<String> requires, List<String> optional) {
    static final String RESOURCE = "META-INF/detent/plugin.properties";

    private static final String UNKNOWN_VERSION = "unknown";
    private static final int MAX_BYTES = 64 * 1024;
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{N}_.-]*");
    private static final Set<String> KEYS = Set.of("id", "version", "requires", "optional");

    /** The descriptor of a plugin that has none. */
    public static Descriptor assumed(String id, Optional<String> version) {
        return new Descriptor(id, version.orElse(UNKNOWN_VERSION), List.of(), List.of());
    }

    /** Reads a descriptor, and takes the id and version from this one where it leaves them out. */
    Descriptor overriddenBy(InputStream file, String source) throws IOException {
        Data keys = read(file, Location.named(source + ": " + RESOURCE)).allowKeys("the descriptor", KEYS);
        return new Descriptor(
                id(keys.get("id").or(id)),
                keys.get("version").or(version).asString(),
                ids(keys.get("requires")),
                ids(keys.get("optional")));
    }

    private static Data read(InputStream file, Location place) throws IOException {
        byte[] bytes = file.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new InputException(place, "a descriptor can be at most " + MAX_BYTES / 1024 + " KiB");
        }
        String text = new String(bytes, StandardCharsets.UTF_8);
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(text.startsWith("\uFEFF") ? text.substring(1) : text));
        } catch (IllegalArgumentException e) {
            throw new InputException(place, String.valueOf(e.getMessage()), e);
        }
        Data.ObjectBuilder keys = Data.object();
        for (String key : new TreeSet<>(properties.stringPropertyNames())) {
            keys.put(key, Data.of(properties.getProperty(key, "").strip()).at(place));
        }
        return keys.build().at(place);
    }

    private static List<String> ids(Data list) {
        return Arrays.stream(list.or("").asString().split("[,\\s]+"))
                .filter(name -> !name.isEmpty())
                .map(name -> id(Data.of(name).at(list.location())))
                .distinct()
                .toList();
    }

    private static String id(Data id) {
        if (!ID.matcher(id.asString()).matches()) {
            throw id.error(id + " is no plugin id: use letters, digits, \".\", \"-\" and \"_\"");
        }
        return id.asString();
    }
}
