package dev.detent.state.save;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import dev.detent.state.save.file.SaveFormat;
import dev.detent.state.save.file.SaveSection;
import dev.detent.world.input.CommandPayloads;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * For {@link Data}, which becomes sections and lists. It loses its lines, and keeps only whether it came from a file.
 */
final class DataCodec extends ObjectCodec {
    /** What is left of a save's depth is for the sections around it. */
    private static final int MAX_DEPTH = SaveFormat.MAX_DEPTH - 16;

    private static final String VALUE = "value";
    private static final String IN_FILE = "inFile";
    private static final String SOURCE = "source";

    /** An item of a list that is absent. No number of a {@code Data} is written as a byte. */
    private static final Byte ABSENT = 0;

    private final Location scene;

    DataCodec(Location scene) {
        super("Data");
        this.scene = scene;
    }

    @Override
    void describe(Object value, PartSink out) {
        Data data = (Data) value;
        out.attribute(VALUE, () -> write(data, 0));
        if (data.location().file().isPresent()) {
            out.attribute(IN_FILE, () -> true);
        } else if (!data.location().equals(Location.nowhere())) {
            out.attribute(SOURCE, data.location()::toString);
        }
    }

    @Override
    Class<?> classOf(SavedObject object) {
        return Data.class;
    }

    @Override
    boolean isMutable() {
        return false;
    }

    @Override
    Object make(SavedObject object, List<@Nullable Object> values) {
        Location named =
                object.entry.find(SOURCE) instanceof String source ? Location.named(source) : Location.nowhere();
        Data read = read(object.entry.find(VALUE), object.is(IN_FILE) ? scene : named);
        return read.equals(object.live) ? requireNonNull(object.live) : read;
    }

    private static @Nullable Object write(Data data, int depth) {
        if (depth > MAX_DEPTH) {
            throw new IllegalArgumentException("it is nested more than " + MAX_DEPTH + " levels deep");
        }
        return switch (data.kind()) {
            case ABSENT -> ABSENT;
            case NULL -> null;
            case BOOLEAN -> data.asBoolean();
            case STRING -> data.asString();
            case NUMBER -> CommandPayloads.isWhole(data) ? (Object) data.asLong() : (Object) data.asDouble();
            case LIST -> {
                List<@Nullable Object> items = new ArrayList<>();
                data.items().forEach(item -> items.add(write(item, depth + 1)));
                yield items;
            }
            case OBJECT -> {
                SaveSection members = new SaveSection();
                data.keys().forEach(key -> members.put(key, write(data.get(key), depth + 1)));
                yield members;
            }
        };
    }

    private static Data read(@Nullable Object saved, Location place) {
        Data data;
        if (saved instanceof List<?> items) {
            data = Data.list(items.stream().map(item -> read(item, place)).toList());
        } else if (saved instanceof SaveSection section) {
            Data.ObjectBuilder members = Data.object();
            for (int i = 0; i < section.size(); i++) {
                members.put(section.nameAt(i), read(section.valueAt(i), place));
            }
            data = members.build();
        } else if (saved instanceof String text) {
            data = Data.of(text);
        } else if (saved instanceof Boolean flag) {
            data = Data.of(flag);
        } else if (saved instanceof Long whole) {
            data = Data.of(whole);
        } else if (saved instanceof Double number) {
            data = Data.of(number);
        } else {
            data = saved == null ? Data.ofNull() : Data.absent();
        }
        return data.at(place);
    }
}
