package dev.detent.cli.project;

import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/**
 * The id and the package of a new plugin. Both are checked, so they need no escaping in Java, XML, JSON or a path.
 *
 * @param packageName also the name of its module and its Maven group
 */
record NewPluginNames(String id, String packageName) {
    private static final int MAX_LENGTH = 100;
    private static final Pattern ID = Pattern.compile("[a-z][a-z0-9]*+(?:[.-][a-z0-9]++)*+");

    /** Checks what the user gave, and makes the rest from the folder's name. */
    static NewPluginNames of(String folder, @Nullable String id, @Nullable String packageName, Set<String> taken) {
        String chosen = id == null ? idFrom(folder, taken) : checkedId(id, taken);
        return new NewPluginNames(chosen, packageName == null ? packageFrom(chosen) : checkedPackage(packageName));
    }

    private static String idFrom(String folder, Set<String> taken) {
        String plain = Normalizer.normalize(folder, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT);
        String id = plain.substring(0, Math.min(plain.length(), MAX_LENGTH / 2))
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        id = id.isEmpty() ? "my-plugin" : id;
        while (taken.contains(id) || !ID.matcher(id).matches()) {
            id = "my-" + id;
        }
        return id;
    }

    private static String checkedId(String id, Set<String> taken) {
        Data given = Data.of(id).at(Location.named("--id"));
        if (id.length() > MAX_LENGTH || !ID.matcher(id).matches()) {
            throw given.expected("a short name in lower case, like doors or acme.sliding-doors");
        }
        if (taken.contains(id)) {
            throw given.error(given + " is taken by a plugin or a backend");
        }
        return id;
    }

    /** The compiler warns of a module name that ends in a digit. */
    private static String packageFrom(String id) {
        String last = id.replaceAll("[.-]", "");
        boolean fits = SourceVersion.isName(last) && !last.matches(".*\\d");
        return "com.example." + last + (fits ? "" : "plugin");
    }

    private static String checkedPackage(String name) {
        Data given = Data.of(name).at(Location.named("--package"));
        if (name.length() > MAX_LENGTH || !name.matches("[\\w.]+") || !SourceVersion.isName(name)) {
            throw given.expected("a package's name in ASCII, like com.acme.doors");
        }
        if (name.matches("(java|javax|jdk|dev\\.detent)(\\..*)?")) {
            throw given.error(given + " belongs to the JDK or the SDK; name a package of your own");
        }
        return name;
    }
}
