package dev.detent.state.walk;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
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

    /** Reads what {@link #write} has written, in a process of the same SDK. */
    public static StateListing read(DataInput in) throws IOException {
        Map<StatePath, String> values = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            values.put(new StatePath(readText(in), readText(in), readText(in), in.readBoolean()), readText(in));
        }
        return new StateListing(values);
    }

    public void write(DataOutput out) throws IOException {
        out.writeInt(values.size());
        for (Map.Entry<StatePath, String> entry : values.entrySet()) {
            StatePath path = entry.getKey();
            writeText(out, path.actor());
            writeText(out, path.component());
            writeText(out, path.field());
            out.writeBoolean(path.isOrder());
            writeText(out, entry.getValue());
        }
    }

    public boolean has(StatePath path) {
        return values.containsKey(path);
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

    /** {@link DataOutput#writeUTF} has a limit on the length. */
    private static void writeText(DataOutput out, String text) throws IOException {
        out.writeInt(text.length());
        out.writeChars(text);
    }

    private static String readText(DataInput in) throws IOException {
        byte[] bytes = new byte[Character.BYTES * in.readInt()];
        in.readFully(bytes);
        return ByteBuffer.wrap(bytes).asCharBuffer().toString();
    }
}
