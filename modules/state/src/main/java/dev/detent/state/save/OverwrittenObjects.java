package dev.detent.state.save;

import dev.detent.state.walk.RandomState;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * What the objects of static fields and of factories held before a load filled them. The running game's state may not
 * lead to those, and then the snapshot that undoes a failed load does not have them.
 */
public final class OverwrittenObjects {
    private final List<Runnable> contents = new ArrayList<>();

    /** They hash their keys, which must have their fields by then. */
    private final List<Runnable> containers = new ArrayList<>();

    public void restore() {
        contents.forEach(Runnable::run);
        containers.forEach(Runnable::run);
    }

    /** Call it before {@code live} is filled from the saved object. It keeps nothing of the load. */
    @SuppressWarnings("unchecked")
    void add(SavedObject object, Object live) {
        ObjectCodec codec = object.codec;
        boolean hasItems = codec instanceof CollectionCodec;
        if (codec instanceof FieldCodec) {
            GameClass layout = object.loader.codecs.layoutOf(live.getClass());
            hasItems = FieldCodec.hasItems(layout);
            for (Field field : layout.fields.values()) {
                Object value = GameClass.read(field, live);
                contents.add(() -> GameClass.write(field, live, value));
            }
        } else if (codec instanceof ArrayCodec) {
            Object copy = ArrayCodec.copyOf(live);
            contents.add(() -> System.arraycopy(copy, 0, live, 0, Array.getLength(copy)));
        } else if (live instanceof AtomicReference<?> reference) {
            Object value = reference.get();
            contents.add(() -> ((AtomicReference<@Nullable Object>) reference).set(value));
        } else if (live instanceof Random random) {
            RandomState state = RandomState.of(random);
            contents.add(() -> state.set(random));
        } else if (codec instanceof JdkValueCodec<?, ?> value) {
            contents.add(value.restorerOf(live));
        } else if (codec instanceof JomlCodec) {
            contents.add(JomlCodec.restorerOf(live));
        }
        if (hasItems) {
            List<@Nullable Object> items = new ArrayList<>();
            CollectionCodec.itemsOf(live).forEach(items::add);
            containers.add(() -> CollectionCodec.setItems(live, items));
        }
    }
}
