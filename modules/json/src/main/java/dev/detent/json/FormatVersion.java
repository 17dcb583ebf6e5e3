package dev.detent.json;

import dev.detent.plugin.Data;

/** Checks the {@code format} key that scenes, manifests and rules files start with. Safe on any thread. */
public final class FormatVersion {
    private FormatVersion() {}

    /**
     * Refuses a file unless it is an object whose {@code format} is the wanted version.
     *
     * @param kind what the file is, such as {@code scene}
     */
    public static void require(Data root, String kind, int wanted) {
        String line = "\"format\": " + wanted;
        if (root.kind() != Data.Kind.OBJECT) {
            throw root.error("a " + kind + " must be an object, such as { " + line + " }, but is " + root);
        }
        Data format = root.get("format");
        if (!format.isPresent()) {
            throw root.error("the " + kind + " has no \"format\"; start it with " + line);
        }
        if (format.kind() == Data.Kind.NUMBER && format.asDouble() > wanted) {
            throw format.error("the " + kind + " is in format " + format
                    + ", but this version of Detent reads only format " + wanted + "; use a newer one");
        }
        if (!format.equals(Data.of(wanted))) {
            throw format.expected("the number " + wanted);
        }
    }
}
