package dev.detent.benchmarks.harness;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;

/** Loads many copies of one class. To the JIT they are as different as if each had been written out. */
public final class ClassCopies {
    private ClassCopies() {}

    /** Hidden copies of a top-level class of the lookup's package. */
    public static <T> List<Class<? extends T>> of(
            MethodHandles.Lookup lookup, Class<? extends T> template, Class<T> base, int count) {
        try (InputStream in = template.getResourceAsStream(template.getSimpleName() + ".class")) {
            byte[] bytes = requireNonNull(in).readAllBytes();
            List<Class<? extends T>> copies = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                copies.add(lookup.defineHiddenClass(bytes, true).lookupClass().asSubclass(base));
            }
            return copies;
        } catch (IOException | IllegalAccessException e) {
            throw new IllegalStateException("Cannot copy " + template, e);
        }
    }

    /** An instance of a class with one public constructor. */
    public static <T> T create(Class<T> type, Object... arguments) {
        try {
            return type.cast(type.getConstructors()[0].newInstance(arguments));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot create a " + type, e);
        }
    }
}
