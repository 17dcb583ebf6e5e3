package dev.detent.engine.user;

import java.nio.file.Path;
import java.util.Optional;

/** Finds the folder in which a game keeps one user's files, by the conventions of each system. */
public final class UserFolder {
    private UserFolder() {}

    /**
     * The folder of a game, which may not exist yet. A scene with no id is known by its file's name or, if that is just
     * {@code scene.json}, by its folder's.
     */
    public static Path of(Optional<String> gameId, Optional<Path> scene) {
        return settingsRoot()
                .resolve("detent")
                .resolve(gameId.orElseGet(() -> scene.map(UserFolder::nameOf).orElse("engine")));
    }

    private static String nameOf(Path scene) {
        Path file = scene.toAbsolutePath().normalize();
        String name = String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
        Path folder = file.getParent();
        return name.equals("scene") && folder != null && folder.getFileName() != null
                ? folder.getFileName().toString()
                : name;
    }

    private static Path settingsRoot() {
        String system = System.getProperty("os.name", "");
        Path home = Path.of(System.getProperty("user.home"));
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support");
        }
        boolean windows = system.startsWith("Windows");
        String given = System.getenv(windows ? "APPDATA" : "XDG_CONFIG_HOME");
        return given != null && Path.of(given).isAbsolute()
                ? Path.of(given)
                : home.resolve(windows ? "AppData/Roaming" : ".config");
    }
}
