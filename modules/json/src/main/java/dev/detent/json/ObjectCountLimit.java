package dev.detent.json;

import java.util.Set;

/**
 * A limit on the number of objects in a file's lists with certain keys, such as the actors in {@code actors} and
 * {@code children}. It is checked before any value of the file is held in memory.
 *
 * @param noun what an error calls the objects, in the plural
 */
public record ObjectCountLimit(Set<String> listKeys, int max, String noun) {
    static final ObjectCountLimit NONE = new ObjectCountLimit(Set.of(), 0, "");
}
