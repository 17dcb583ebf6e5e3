package dev.detent.engine.user;

import java.nio.file.Path;
import java.util.Optional;

/** Finds the folder in which a game keeps one user's files, by the conventions of each system. */
public final class UserFolder {
    /** The system property in which a linked runtime gives its name. */
    private static final String RUNTIME_NAME = "detent.runtime.name";

    private UserFolder() {}

    /**
     * The folder of a game, which may not exist yet. A scene with no id is known by the name of the linked runtime, or
     * else by its file's name or, if that is just {@code scene.json}, by its folder's.
     */
    public static Path of(Optional<String> gameId, Optional<Path> scene) {
        String name = gameId.or(() -> Optional.ofNullable(System.getProperty(RUNTIME_NAME)))
                .or(() -> scene.map(UserFolder::nameOf))
                .orElse("engine");
        return settingsRoot().resolve("detent").resolve(name);
    }

    private static String nameOf(Path scene) {
        Path file = scene.toAbsolutePath().normalize();
        String name = String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
        Path folder = file.getParent();
        return name.equals("scene") && folder != null && folder.getFileName() != null
                ? folder.getFileName().toString()
                : name;
    }

    /** XDG_CONFIG_HOME counts on every system, so that one variable can keep a run out of the user's own settings. */
    private static Path settingsRoot() {
        String system = System.getProperty("os.name", "");
        Path home = Path.of(System.getProperty("user.home"));
        return folderIn("XDG_CONFIG_HOME").orElseGet(() -> {
            if (system.startsWith("Windows")) {
                return folderIn("APPDATA").orElse(home.resolve("AppData/Roaming"));
            }
            return home.resolve(system.startsWith("Mac") ? "Library/Application Support" : ".config");
        });
    }

    private static Optional<Path> folderIn(String variable) {
        return Optional.ofNullable(System.getenv(variable)).map(Path::of).filter(Path::isAbsolute);
    }
}
