package dev.detent.launcher;

import dev.detent.engine.Engine;
import dev.detent.launcher.command.EngineFromFlags;
import dev.detent.launcher.command.RunCommand;
import dev.detent.launcher.flags.LauncherCommand;
import dev.detent.launcher.flags.LauncherFlag;
import dev.detent.launcher.flags.ParsedFlags;
import dev.detent.launcher.output.RunConsole;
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
final class SceneLoadCheckMain {
    private SceneLoadCheckMain() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        List<String> flags = forThisMachine(Files.readAllLines(folder.resolve("flags.txt")));
        Path carried = folder.resolve("lib/plugins");
        if (Files.isDirectory(carried)) {
            flags.add(LauncherFlag.PLUGINS + "=" + carried);
        }
        List<String> scenes = Files.readAllLines(folder.resolve("scenes.txt"));
        for (int i = 0; i < scenes.size(); i++) {
            Path fault = Files.createFile(folder.resolve(i + ".fault"));
            try {
                List<String> words = new ArrayList<>(flags);
                words.add(scenes.get(i));
                load(new ParsedFlags(LauncherCommand.RUN, words));
                Files.delete(fault);
            } catch (RuntimeException | Error e) {
                Files.writeString(fault, Objects.requireNonNullElse(e.getMessage(), e.toString()));
            }
        }
        // A plugin may have left a thread running.
        System.exit(0);
    }

    /** The flags' paths belong to the machine that will run the image, so only an output file's name is checked. */
    private static List<String> forThisMachine(List<String> words) throws IOException {
        ParsedFlags given = new ParsedFlags(LauncherCommand.RUN, words);
        Set<LauncherFlag> outputs = EnumSet.of(
                LauncherFlag.SCREENSHOT,
                LauncherFlag.STATE,
                LauncherFlag.TRACE,
                LauncherFlag.REPORT,
                LauncherFlag.RECORD,
                LauncherFlag.SAVE);
        List<String> flags = new ArrayList<>();
        for (LauncherFlag flag :
                EnumSet.complementOf(EnumSet.of(LauncherFlag.PLUGINS, LauncherFlag.REPLAY, LauncherFlag.LOAD))) {
            for (String value : given.all(flag)) {
                String here = outputs.contains(flag) ? inScratchFolder(flag, value) : value;
                flags.add(value.isEmpty() ? flag.toString() : flag + "=" + here);
            }
        }
        return flags;
    }

    private static String inScratchFolder(LauncherFlag flag, String path) throws IOException {
        Path folder = Path.of(flag.name().toLowerCase(Locale.ROOT));
        Files.createDirectories(folder);
        return folder + "/" + path.replaceFirst(".*[/\\\\:]", "");
    }

    @SuppressWarnings("CheckReturnValue") // The constructor of RunCommand checks the flags.
    private static void load(ParsedFlags flags) {
        RunConsole console = new RunConsole(System.out, System.err, Optional.empty(), null);
        new RunCommand(flags, console);
        Engine engine = new EngineFromFlags(flags, console)
                .builder
                .onWarning(System.err::println)
                .build();
        try {
            engine.close();
        } catch (RuntimeException e) {
            // The scene has started, which is all that was asked.
            e.printStackTrace(System.err);
        }
    }
}
