package dev.detent.plugin.physics.physx;

import de.fabmax.physxjni.Loader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Loads the native library once in a JVM, and remembers why it could not: the binding tells only its first caller. */
final class PhysxNatives {
    private static final String FOLDER_PROPERTY = "physxjni.nativeLibLocation";
    private static final Optional<LoadFailure> FAILURE = load();

    private PhysxNatives() {}

    /** Why the library did not load. It is {@code broken} if it could run on this system once the cause is mended. */
    record LoadFailure(String reason, boolean broken) {}

    static Optional<LoadFailure> failure() {
        return FAILURE;
    }

    private static Optional<LoadFailure> load() {
        String system = System.getProperty("os.name");
        String processor = System.getProperty("os.arch");
        boolean onIntel = List.of("amd64", "x86_64").contains(processor);
        if (!system.startsWith("Mac") && !(onIntel && (system.startsWith("Linux") || system.startsWith("Windows")))) {
            return Optional.of(new LoadFailure("PhysX has no build for " + system + " on " + processor, false));
        }
        try {
            // Windows cannot delete a loaded library, and its temporary folder is the user's own anyway.
            if (system.startsWith("Windows") || System.getProperty(FOLDER_PROPERTY) != null) {
                Loader.load();
            } else {
                loadFromPrivateFolder();
            }
            return Optional.empty();
        } catch (IOException | RuntimeException | LinkageError e) {
            return Optional.of(explain(e));
        }
    }

    /** The binding's own folder is shared by all users and processes, which then race to write one file. */
    private static void loadFromPrivateFolder() throws IOException {
        File folder = Files.createTempDirectory("detent-physx").toFile();
        System.setProperty(FOLDER_PROPERTY, folder.getPath());
        try {
            Loader.load();
        } finally {
            System.clearProperty(FOLDER_PROPERTY);
            Arrays.stream(Objects.requireNonNullElse(folder.listFiles(), new File[0]))
                    .forEach(File::delete);
            folder.delete();
        }
    }

    static LoadFailure explain(Throwable failure) {
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        String message = String.valueOf(root.getMessage());
        if (root instanceof ClassNotFoundException && message.contains(".")) {
            return new LoadFailure(
                    "its natives are missing; add the physx-jni natives jar for this platform and, on the module path,"
                            + " --add-modules " + message.substring(0, message.lastIndexOf('.')),
                    false);
        }
        if (message.contains("GLIBC")) {
            return new LoadFailure("it needs glibc 2.34 or later (" + message + ")", false);
        }
        if (root instanceof UnsatisfiedLinkError && lacksSystemLibrary(message)) {
            return new LoadFailure("it needs a library that this system lacks (" + message + ")", false);
        }
        String folder = System.getProperty(FOLDER_PROPERTY, System.getProperty("java.io.tmpdir"));
        return new LoadFailure(
                "its native library cannot be unpacked into or loaded from " + folder + " (" + root
                        + "). That folder must have 10 MB free, be writable and allow execution; -D" + FOLDER_PROPERTY
                        + "=FOLDER names another",
                true);
    }

    /** Recognises the messages of the loaders of glibc, musl and Windows. */
    private static boolean lacksSystemLibrary(String message) {
        return Stream.of(
                        "cannot open shared object",
                        "Error loading shared library",
                        "Error relocating",
                        "dependent libraries")
                .anyMatch(message::contains);
    }
}
