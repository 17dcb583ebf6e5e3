package dev.detent.launcher;

import dev.detent.launcher.flags.LauncherCommand;
import dev.detent.launcher.flags.LauncherFlag;
import dev.detent.launcher.flags.ParsedFlags;
import dev.detent.plugin.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/**
 * The entry point of a linked runtime. Its scripts say in the property {@code detent.command} which of them was called:
 * {@code detent}, which takes the command {@code run}, or the runtime's own, which takes only flags.
 */
final class LinkedRuntimeMain {
    private static final String PLAIN = "detent";

    private final Path home;
    private final Properties image = new Properties();

    LinkedRuntimeMain(Path home) throws IOException {
        this.home = home;
        try (InputStream file = Files.newInputStream(home.resolve("lib/detent/image.properties"))) {
            image.load(file);
        }
    }

    public static void main(String[] args) throws IOException {
        LinkedRuntimeMain main = new LinkedRuntimeMain(Path.of(System.getProperty("java.home")));
        main.pointBindingsAtNatives();
        main.nameUserFolder();
        System.exit(main.execute(System.getProperty("detent.command", PLAIN), List.of(args), System.out, System.err));
    }

    int execute(String command, List<String> words, PrintStream out, PrintStream err) {
        String first = words.isEmpty() ? "" : words.get(0);
        if (first.equals("--version") || first.equals("-V")) {
            out.println(version());
            return 0;
        }
        if (!command.equals(PLAIN)) {
            String flags = image.getProperty("flags");
            List<String> all = new ArrayList<>(flags.isEmpty() ? List.of() : List.of(flags.split("\n", -1)));
            all.addAll(words);
            return Launcher.run(withBundledContent(all), out, err);
        }
        if (first.equals("run")) {
            return Launcher.run(withBundledContent(words.subList(1, words.size())), out, err);
        }
        if (first.equals("--help") || first.equals("-h")) {
            return Launcher.run(List.of(first), out, err);
        }
        err.println("This is a linked runtime, whose one command is \"detent run SCENE\"; the others are the SDK's.");
        return 2;
    }

    /** Adds the plugins that the image carries as jars, and finds a scene that is bundled or not named. */
    private List<String> withBundledContent(List<String> words) {
        List<String> all = new ArrayList<>(words);
        Path content = home.resolve("content");
        try {
            List<String> scenes = new ParsedFlags(LauncherCommand.RUN, words).operands();
            if (scenes.isEmpty() && !image.getProperty("scene").isEmpty()) {
                all.add(content.resolve(image.getProperty("scene")).toString());
            } else if (scenes.size() == 1) {
                Path given = ParsedFlags.path(scenes.get(0));
                if (!Files.exists(given) && Files.exists(content.resolve(given))) {
                    all.set(
                            all.lastIndexOf(scenes.get(0)),
                            content.resolve(given).toString());
                }
            }
        } catch (InputException | InvalidPathException e) {
            // Launcher.run will hit the same error, and report it.
            return words;
        }
        Path carried = home.resolve("lib/plugins");
        if (Files.isDirectory(carried)) {
            all.add(0, LauncherFlag.PLUGINS + "=" + carried);
        }
        return all;
    }

    private String version() {
        Module module = LinkedRuntimeMain.class.getModule();
        String sdk = "detent "
                + (module.isNamed() ? module.getDescriptor().rawVersion().orElse("unknown") : "unknown");
        String own = (image.getProperty("name") + " " + image.getProperty("version")).strip();
        return own.isEmpty() ? sdk : own + " (" + sdk + ")";
    }

    /** Every image keeps its scene in a folder called content, so the scene's path does not tell games apart. */
    private void nameUserFolder() {
        if (!image.getProperty("name").isEmpty()) {
            System.setProperty("detent.runtime.name", image.getProperty("name"));
        }
    }

    /** Points each native binding at the image's folder of libraries, through the property that the image names. */
    private void pointBindingsAtNatives() {
        for (String property : image.getProperty("natives").split(" ", -1)) {
            if (!property.isEmpty() && System.getProperty(property) == null) {
                System.setProperty(property, home.resolve("lib/natives").toString());
            }
        }
    }
}
