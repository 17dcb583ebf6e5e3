package dev.detent.scene.json;

import java.util.Set;

/**
 * A limit on the objects that a file lists under some keys, which is checked before any of the file is held in memory.
 *
 * @param noun what the objects are, in the plural
 */
public record Quota(Set<String> keys, int most, String noun) {
    static final Quota NONE = new Quota(Set.of(), 0, "");
}
