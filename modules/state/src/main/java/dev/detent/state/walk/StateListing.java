package dev.detent.state.walk;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The state as text, value by value. */
public final class StateListing {
    /** The text of a value that is null or does not exist. */
    public static final String ABSENT = "(nothing)";

    private final Map<StatePath, String> values;

    StateListing(Map<StatePath, String> values) {
        this.values = values;
    }

    public String valueAt(StatePath path) {
        return values.getOrDefault(path, ABSENT);
    }

    /** The names of the actors that it has. */
    public Set<String> actors() {
        return values.keySet().stream()
                .map(StatePath::actor)
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toSet());
    }

    /** The values in which another listing differs from this one, sorted by path. */
    public List<ValueDifference> differencesTo(StateListing other) {
        return Stream.concat(
                        values.keySet().stream(),
                        other.values.keySet().stream().filter(path -> !values.containsKey(path)))
                .filter(path -> !valueAt(path).equals(other.valueAt(path)))
                .sorted()
                .map(path -> new ValueDifference(path, valueAt(path), other.valueAt(path)))
                .toList();
    }
}
