package dev.detent.state.save;

import dev.detent.plugin.Data;
import dev.detent.state.save.file.ObjectRef;
import dev.detent.state.save.file.SaveSection;
import dev.detent.tick.api.state.GraphReader;
import dev.detent.tick.api.state.SaveReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads one section, and checks each value. */
final class SectionReader implements GraphReader {
    private final ObjectLoader objects;
    private final SaveSection section;

    /** What errors call this section. */
    private final String place;

    SectionReader(ObjectLoader objects, SaveSection section, String place) {
        this.objects = objects;
        this.section = section;
        this.place = place;
    }

    static String placeIn(String outer, String name) {
        return outer.isEmpty() ? name : outer + "." + name;
    }

    /** An item of a list is called by its name, if it has one. */
    static String placeOfItem(String list, SaveSection item) {
        return item.find("name") instanceof String name && name.length() < 200 ? list + "[" + name + "]" : list;
    }

    @Override
    public boolean has(String name) {
        return section.find(name) != null;
    }

    @Override
    public boolean flag(String name) {
        return value(name, Boolean.class);
    }

    @Override
    public int integer(String name, int min, int max) {
        return (int) whole(name, min, max);
    }

    @Override
    public long whole(String name, long min, long max) {
        long value = value(name, Long.class);
        if (value < min || value > max) {
            throw error('"' + name + "\" must be from " + min + " to " + max + ", but is " + value);
        }
        return value;
    }

    @Override
    public float finiteFloat(String name) {
        return (float) finite(name, anyFloat(name));
    }

    @Override
    public float anyFloat(String name) {
        return value(name, Float.class);
    }

    @Override
    public double finiteDouble(String name) {
        return finite(name, value(name, Double.class));
    }

    @Override
    public String text(String name) {
        String text = value(name, String.class);
        objects.work.spendOnText(text);
        return text;
    }

    @Override
    public <E extends Enum<E>> E constant(String name, Class<E> type) {
        try {
            return Enum.valueOf(type, text(name));
        } catch (IllegalArgumentException e) {
            throw error('"' + name + "\" cannot be " + Data.of(text(name)));
        }
    }

    @Override
    public float[] finiteFloats(String name, int count) {
        float[] values = anyFloats(name);
        if (values.length != count) {
            throw error('"' + name + "\" must be " + count + " numbers, but is " + values.length);
        }
        for (float value : values) {
            finite(name, value);
        }
        return values;
    }

    @Override
    public float[] anyFloats(String name) {
        return value(name, float[].class).clone();
    }

    @Override
    public int[] ints(String name) {
        return value(name, int[].class).clone();
    }

    @Override
    public byte[] bytes(String name) {
        return value(name, byte[].class).clone();
    }

    @Override
    public <T> T object(String name, Class<T> type) {
        return present(name, objectOrNull(name, type));
    }

    @Override
    public <T> @Nullable T objectOrNull(String name, Class<T> type) {
        return type.cast(objects.get(section.find(name), type, place));
    }

    @Override
    public <T> List<T> objects(String name, Class<T> type) {
        List<T> found = new ArrayList<>();
        for (Object saved : value(name, List.class)) {
            found.add(present(name, type.cast(objects.get(saved, type, place))));
        }
        return found;
    }

    @Override
    public SaveReader section(String name) {
        return new SectionReader(objects, value(name, SaveSection.class), placeIn(place, name));
    }

    @Override
    public List<SaveReader> sections(String name) {
        String list = placeIn(place, name);
        List<SaveReader> found = new ArrayList<>();
        for (Object item : value(name, List.class)) {
            if (!(item instanceof SaveSection inner)) {
                throw error('"' + name + "\" has an item of the wrong kind");
            }
            found.add(new SectionReader(objects, inner, placeOfItem(list, inner)));
        }
        return found;
    }

    @Override
    public RuntimeException error(String problem) {
        return new IllegalArgumentException(place.isEmpty() ? problem : place + ": " + problem);
    }

    @Override
    public boolean matches(String name, Object live) {
        return objects.pairing.matches(entry(name), live);
    }

    @Override
    public void adopt(String name, @Nullable Object live) {
        objects.pairing.adopt(entry(name), live);
    }

    @Override
    public boolean adoptEdit(String name, Object live) {
        return objects.pairing.adoptEdit(entry(name), live);
    }

    @Override
    public boolean prepare(String name) {
        return objects.prepare(entry(name));
    }

    @Override
    public SaveReader stateOf(String name) {
        return new SectionReader(objects, entry(name).entry.get(SdkCodec.STATE, SaveSection.class), place);
    }

    @Override
    public <T> List<T> remainingObjects(String name, Class<T> type) {
        List<T> found = new ArrayList<>();
        for (Object saved : value(name, List.class)) {
            Optional.ofNullable(objects.get(present(name, saved), type, place))
                    .map(type::cast)
                    .ifPresent(found::add);
        }
        return found;
    }

    @Override
    public <T> T construct(String name, Class<T> type) {
        objects.allowConstruction(entry(name));
        return object(name, type);
    }

    private SavedObject entry(String name) {
        SavedObject object = objects.entry(value(name, ObjectRef.class));
        object.place = object.place.isEmpty() ? place : object.place;
        return object;
    }

    private <T> T value(String name, Class<T> type) {
        Object value = present(name, section.find(name));
        if (!type.isInstance(value)) {
            throw error('"' + name + "\" is of the wrong kind");
        }
        return type.cast(value);
    }

    private <T> T present(String name, @Nullable T value) {
        if (value == null) {
            throw error('"' + name + "\" is missing");
        }
        return value;
    }

    private double finite(String name, double value) {
        if (!Double.isFinite(value)) {
            throw error('"' + name + "\" must be finite, but is " + value);
        }
        return value;
    }
}
