package dev.detent.plugin.physics.jolt;

import com.github.stephengold.joltjni.Jolt;
import dev.detent.plugin.BundledLibrary;
import java.util.Optional;
import java.util.stream.Stream;

/** Loads and initialises the native library once in a JVM, and remembers why it could not. */
final class JoltNatives {
    private static final String LIBRARY = "joltjni";
    private static final Optional<LoadFailure> FAILURE = load();

    private JoltNatives() {}

    /** Why the library did not load. It is {@code broken} if it could run on this system once the cause is mended. */
    record LoadFailure(String reason, boolean broken) {}

    static Optional<LoadFailure> failure() {
        return FAILURE;
    }

    private static Optional<LoadFailure> load() {
        if (!BundledLibrary.exists(JoltNatives.class, LIBRARY)) {
            return Optional.of(new LoadFailure("Jolt has no build for " + BundledLibrary.platform(), false));
        }
        try {
            System.load(BundledLibrary.unpack(JoltNatives.class, LIBRARY).toString());
        } catch (UnsatisfiedLinkError e) {
            return Optional.of(explain(String.valueOf(e.getMessage())));
        }
        Jolt.registerDefaultAllocator();
        Jolt.installDefaultTraceCallback();
        Jolt.newFactory();
        Jolt.registerTypes();
        return Optional.empty();
    }

    /** Recognises the messages with which the loaders of glibc and musl miss a library or a version. */
    static LoadFailure explain(String message) {
        if (Stream.of("GLIBC", "CXXABI", "cannot open shared object", "Error loading shared", "Error relocating")
                .anyMatch(message::contains)) {
            return new LoadFailure("it needs glibc 2.35 and libstdc++ 12, or later ones (" + message + ")", false);
        }
        return new LoadFailure(
                "its native library cannot be unpacked or loaded (" + message + "). The folder that java.io.tmpdir"
                        + " names must have 5 MB free, be writable and allow execution",
                true);
    }
}
