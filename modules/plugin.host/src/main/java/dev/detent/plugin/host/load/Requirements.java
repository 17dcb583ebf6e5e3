package dev.detent.plugin.host.load;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.InputException;
import dev.detent.plugin.host.find.Candidate;
import dev.detent.plugin.host.find.Dependency;
import dev.detent.plugin.host.find.VersionRange;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Holds a plugin's descriptor against the SDK and the plugins that are there. */
final class Requirements {
    private Requirements() {}

    /**
     * Refuses a plugin whose requirements are not met.
     *
     * @param usable the usable plugin with an id, or null
     * @param problems why each unusable plugin is so, by id
     */
    static void check(Candidate plugin, Function<String, @Nullable Candidate> usable, Map<String, String> problems) {
        VersionRange sdk = plugin.descriptor().sdk();
        if (!sdk.equals(VersionRange.ANY) && !sdk.contains(sdkVersion())) {
            throw new InputException(plugin + " is for Detent " + sdk + ", but this is Detent " + sdkVersion());
        }
        for (Dependency dependency : plugin.descriptor().dependencies()) {
            Candidate found = usable.apply(dependency.id());
            if (found == null && dependency.required()) {
                throw unmet(plugin, dependency.id(), problems.get(dependency.id()));
            }
            if (found != null
                    && !dependency.versions().contains(found.descriptor().version())) {
                throw new InputException(plugin + " needs a version of \"" + dependency.id() + "\" in "
                        + dependency.versions() + ", but " + found + " has version "
                        + found.descriptor().version());
            }
        }
    }

    /** The error for a plugin whose dependency is missing or, if there is a cause, unusable. */
    static InputException unmet(Candidate plugin, String dependency, @Nullable String cause) {
        return new InputException(plugin + " requires plugin \"" + dependency + "\", which is "
                + (cause == null ? "missing" : "unavailable: " + cause));
    }

    private static String sdkVersion() {
        try (InputStream file = requireNonNull(Requirements.class.getResourceAsStream("sdk-version.txt"))) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
