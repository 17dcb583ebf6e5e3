package dev.detent.world.naming;

import dev.detent.plugin.Data;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The names of one actor's components so far. Only a default name is numbered; any other must not repeat. */
public final class TakenNames {
    private final String actor;

    /** For each name, the last number that it was given, or 1. */
    private final Map<String, Integer> taken = new HashMap<>();

    public TakenNames(String actor, List<String> existing) {
        this.actor = actor;
        existing.forEach(name -> taken.put(name, 1));
    }

    /** Takes a component's name, with a number if that is needed. */
    public Data take(String type, Data name) {
        String wanted = name.asString();
        if (taken.containsKey(wanted) && !wanted.equals(type)) {
            throw name.error("actor " + Data.of(actor) + " has two components named " + name);
        }
        String unique = wanted;
        while (taken.putIfAbsent(unique, 1) != null) {
            unique = wanted + "#" + taken.merge(wanted, 1, Integer::sum);
        }
        return unique.equals(wanted) ? name : Data.of(unique).at(name.location());
    }
}
