package dev.detent.plugin.physics.physx;

import de.fabmax.physxjni.Loader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Loads the native library once in a JVM, and remembers why it could not: the binding tells only its first caller. */
final class PhysxNatives {
    private static final String FOLDER_PROPERTY = "physxjni.nativeLibLocation";
    private static final Optional<String> FAILURE = load();

    private PhysxNatives() {}

    static Optional<String> whyUnavailable() {
        return FAILURE;
    }

    private static Optional<String> load() {
        String system = System.getProperty("os.name");
        String processor = System.getProperty("os.arch");
        if (!system.startsWith("Mac") && !List.of("amd64", "x86_64").contains(processor)) {
            return Optional.of("PhysX has no build for " + system + " on " + processor);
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

    static String explain(Throwable failure) {
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        String message = String.valueOf(root.getMessage());
        if (root instanceof ClassNotFoundException && message.contains(".")) {
            return "its natives are missing; add the physx-jni natives jar for this platform and, on the module path,"
                    + " --add-modules " + message.substring(0, message.lastIndexOf('.'));
        }
        if (message.contains("GLIBC")) {
            return "it needs glibc 2.34 or later (" + message + ")";
        }
        return "its native library cannot be unpacked or loaded (" + root + "); -D" + FOLDER_PROPERTY
                + "=FOLDER names another folder for it, which must be writable and allow execution";
    }
}
