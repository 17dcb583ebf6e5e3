package dev.detent.state.lambda;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Tells which classes the code of a class refers to. Safe on any thread. */
public final class ClassReferences {
    /** It holds only names, so it keeps no plugin from being unloaded. */
    private static final ClassValue<List<String>> NAMES = new ClassValue<>() {
        @Override
        protected List<String> computeValue(Class<?> type) {
            try (InputStream in = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
                return in == null ? List.of() : new ClassFile(in.readAllBytes()).classNames();
            } catch (IOException unreadable) {
                return List.of();
            }
        }
    };

    private ClassReferences() {}

    /** Their binary names; none if the class has no file. */
    public static List<String> of(Class<?> type) {
        return NAMES.get(type);
    }
}
