package dev.detent.launcher;

import dev.detent.engine.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Loads scenes as {@code run} would, and runs no frame. {@code detent link} starts this in a JVM that has only the
 * modules of the image.
 *
 * <p>Its argument is a folder with {@code flags.txt} and {@code scenes.txt}, which have an item on each line. For a
 * scene that does not load it leaves a file there, named by the scene's index: with the reason, or empty if the JVM
 * ended first.
 */
final class SceneCheck {
    private SceneCheck() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        List<String> flags = forThisMachine(Files.readAllLines(folder.resolve("flags.txt")));
        Path carried = folder.resolve("lib/plugins");
        if (Files.isDirectory(carried)) {
            flags.add(Flag.PLUGINS + "=" + carried);
        }
        List<String> scenes = Files.readAllLines(folder.resolve("scenes.txt"));
        for (int i = 0; i < scenes.size(); i++) {
            Path fault = Files.createFile(folder.resolve(i + ".fault"));
            try {
                List<String> words = new ArrayList<>(flags);
                words.add(scenes.get(i));
                load(new Arguments(Command.RUN, words));
                Files.delete(fault);
            } catch (RuntimeException | Error e) {
                Files.writeString(fault, Objects.requireNonNullElse(e.getMessage(), e.toString()));
            }
        }
        // A plugin may have left a thread running.
        System.exit(0);
    }

    /** Paths among the flags are those of the machine that runs the image. Of an output, only the name is checked. */
    private static List<String> forThisMachine(List<String> words) throws IOException {
        Arguments arguments = new Arguments(Command.RUN, words);
        Set<Flag> outputs = EnumSet.of(Flag.SCREENSHOT, Flag.STATE, Flag.TRACE, Flag.REPORT);
        List<String> flags = new ArrayList<>();
        for (Flag flag : EnumSet.complementOf(EnumSet.of(Flag.PLUGINS))) {
            for (String value : arguments.all(flag)) {
                String here = outputs.contains(flag) ? inFolderOfItsOwn(flag, value) : value;
                flags.add(value.isEmpty() ? flag.toString() : flag + "=" + here);
            }
        }
        return flags;
    }

    private static String inFolderOfItsOwn(Flag flag, String path) throws IOException {
        Path folder = Path.of(flag.name().toLowerCase(Locale.ROOT));
        Files.createDirectories(folder);
        return folder + "/" + path.replaceFirst(".*[/\\\\:]", "");
    }

    @SuppressWarnings("CheckReturnValue") // Making a run checks its flags.
    private static void load(Arguments arguments) {
        Console console = new Console(System.out, System.err, Optional.empty(), new StudioLog(Optional::empty));
        new Run(arguments, console);
        Engine.Builder builder = EngineFlags.builder(arguments).onWarning(System.err::println);
        new KeepGoing(arguments, builder, console);
        Engine engine = builder.build();
        try {
            engine.close();
        } catch (RuntimeException e) {
            // The scene has started, which is all that was asked.
            e.printStackTrace(System.err);
        }
    }
}
