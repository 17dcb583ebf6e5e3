package dev.detent.state.save;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Looks into the few classes of the JDK that show a part of their state only to an object stream. What that stream
 * writes is thrown away.
 */
final class SerialForms {
    private SerialForms() {}

    /** The collection, map or array behind a view such as {@code Collections.unmodifiableList}. */
    static Object backingOf(Object view) {
        try (BackingFinder finder = new BackingFinder()) {
            finder.writeObject(view);
            return finder.seen.get(1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Class<?> enumClassIn(Object setOrMap) {
        List<Class<?>> found = new ArrayList<>();
        Object empty = setOrMap instanceof EnumMap<?, ?> map ? emptied(map.clone()) : ((EnumSet<?>) setOrMap).clone();
        try (ObjectOutputStream out = new ObjectOutputStream(OutputStream.nullOutputStream()) {
            @Override
            protected void annotateClass(Class<?> type) {
                if (type.isEnum()) {
                    found.add(type);
                }
            }
        }) {
            out.writeObject(empty);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return found.get(0);
    }

    /** Sees a view and then the objects in its fields, and lets the stream go no further. */
    private static final class BackingFinder extends ObjectOutputStream {
        private final List<Object> seen = new ArrayList<>();

        BackingFinder() throws IOException {
            super(OutputStream.nullOutputStream());
            enableReplaceObject(true);
        }

        @Override
        protected @Nullable Object replaceObject(Object held) {
            seen.add(held);
            return seen.size() == 1 ? held : null;
        }
    }

    private static Object emptied(Map<?, ?> map) {
        map.clear();
        return map;
    }
}
