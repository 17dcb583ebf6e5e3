package dev.detent.plugin.host.load;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.InputException;
import dev.detent.plugin.host.find.Dependency;
import dev.detent.plugin.host.find.PluginCandidate;
import dev.detent.plugin.host.find.VersionRange;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Holds a plugin's descriptor against the SDK and the plugins that are there. */
final class Requirements {
    private Requirements() {}

    /** Refuses a plugin whose requirements are not met by the SDK and the usable plugins of a lineup. */
    static void check(PluginCandidate plugin, ResolvedPlugins resolved) {
        VersionRange sdk = plugin.descriptor().sdk();
        if (!sdk.isAny() && !sdk.contains(sdkVersion())) {
            throw new InputException(plugin + " is for Detent " + sdk + ", but this is Detent " + sdkVersion());
        }
        for (Dependency dependency : plugin.descriptor().dependencies()) {
            PluginCandidate found =
                    resolved.find(dependency.id()).map(LoadedPlugin::candidate).orElse(null);
            if (found == null && dependency.required()) {
                throw new InputException(plugin + " requires plugin \"" + dependency.id() + "\", which is "
                        + resolved.problemOf(dependency.id())
                                .map("unavailable: "::concat)
                                .orElse("missing"));
            }
            if (found != null
                    && !dependency.versions().contains(found.descriptor().version())) {
                throw new InputException(plugin + " needs a version of \"" + dependency.id() + "\" in "
                        + dependency.versions() + ", but " + found + " has version "
                        + found.descriptor().version());
            }
        }
    }

    private static String sdkVersion() {
        try (InputStream file = requireNonNull(Requirements.class.getResourceAsStream("sdk-version.txt"))) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
