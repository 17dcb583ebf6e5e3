package dev.detent.state.save;

import dev.detent.state.save.file.SaveSection;
import dev.detent.tick.api.state.GraphWriter;
import dev.detent.tick.api.state.SaveWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes one section. */
final class SectionWriter implements GraphWriter {
    private final ObjectWriter objects;
    private final SaveSection section;

    /** What errors call this section. */
    private final Supplier<String> place;

    SectionWriter(ObjectWriter objects, SaveSection section, Supplier<String> place) {
        this.objects = objects;
        this.section = section;
        this.place = place;
    }

    @Override
    public void flag(String name, boolean value) {
        section.put(name, value);
    }

    @Override
    public void number(String name, long value) {
        section.put(name, value);
    }

    @Override
    public void number(String name, float value) {
        section.put(name, value);
    }

    @Override
    public void number(String name, double value) {
        section.put(name, value);
    }

    @Override
    public void text(String name, String value) {
        section.put(name, value);
    }

    @Override
    public void constant(String name, Enum<?> value) {
        section.put(name, value.name());
    }

    @Override
    public void floats(String name, float... values) {
        section.put(name, values.clone());
    }

    @Override
    public void ints(String name, int... values) {
        section.put(name, values.clone());
    }

    @Override
    public void bytes(String name, byte[] values) {
        section.put(name, values.clone());
    }

    @Override
    public void object(String name, @Nullable Object value) {
        section.put(name, objects.refer(value, placeOf(name)));
    }

    @Override
    public void objects(String name, Collection<?> values) {
        List<@Nullable Object> saved = new ArrayList<>(values.size());
        values.forEach(value -> saved.add(objects.refer(value, placeOf(name))));
        section.put(name, saved);
    }

    @Override
    public void remade(String name, Object value) {
        object(name, value);
        objects.markRemade(value);
    }

    @Override
    public void ended(String name, Object component) {
        object(name, component);
        objects.markEnded(component);
    }

    @Override
    public void section(String name, Consumer<SaveWriter> content) {
        SaveSection inner = new SaveSection();
        section.put(name, inner);
        content.accept(new SectionWriter(objects, inner, placeOf(name)));
    }

    @Override
    public <T> void sections(String name, Iterable<? extends T> items, BiConsumer<SaveWriter, T> content) {
        List<SaveSection> list = new ArrayList<>();
        section.put(name, list);
        for (T item : items) {
            SaveSection inner = new SaveSection();
            list.add(inner);
            content.accept(
                    new SectionWriter(
                            objects,
                            inner,
                            () -> SectionReader.placeOfItem(placeOf(name).get(), inner)),
                    item);
        }
    }

    @Override
    public RuntimeException refusal(String reason) {
        return new Refusal(place.get(), reason);
    }

    private Supplier<String> placeOf(String name) {
        return () -> SectionReader.placeIn(place.get(), name);
    }

    /** It keeps the reason apart, so that the writer of an object can name the field that holds the object. */
    static final class Refusal extends IllegalStateException {
        private static final long serialVersionUID = 1;

        final String reason;

        Refusal(String place, String reason) {
            super("Cannot save " + place + ": " + reason);
            this.reason = reason;
        }
    }
}
