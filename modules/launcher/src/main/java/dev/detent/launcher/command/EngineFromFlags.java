package dev.detent.launcher.command;

import dev.detent.engine.Engine;
import dev.detent.engine.Recording;
import dev.detent.engine.SavedGame;
import dev.detent.launcher.flags.LauncherFlag;
import dev.detent.launcher.flags.ParsedFlags;
import dev.detent.launcher.output.RunConsole;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.render.Rendering;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sets up an engine as the flags describe it, and remembers whether {@code --keep-going} met a failure. */
public final class EngineFromFlags {
    private static final int MAX_WORKERS = 1024;
    private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,4})[xX]([1-9]\\d{0,4})");

    /** Ids may hold dots, so the key starts after the last one. */
    private static final Pattern SETTING = Pattern.compile("([^=]+)\\.([^=.]+)=(.*)", Pattern.DOTALL);

    public final Engine.Builder builder;
    final Path scene;
    final Optional<Recording> replay;
    private boolean keptGoingAfterFailure;

    /** The last value that a flag has given to the setting {@code render.backend}. */
    private String renderer = "";

    public EngineFromFlags(ParsedFlags flags, RunConsole console) {
        this(flags, console, readReplay(flags), flags.all(LauncherFlag.PLUGINS));
    }

    /** The same, with a recording that has been read already, and with other plugins. */
    EngineFromFlags(ParsedFlags flags, RunConsole console, Optional<Recording> replay, List<String> pluginPaths) {
        this.replay = replay;
        scene = flags.scene();
        builder = Engine.builder().scene(scene).onWarning(console::warning);
        builder.name(nameOf(scene));
        replay.ifPresent(builder::replay);
        flags.text(LauncherFlag.LOAD)
                .map(ParsedFlags::path)
                .map(SavedGame::read)
                .ifPresent(builder::load);
        // Without the flag, a recording decides.
        if (flags.has(LauncherFlag.DEDICATED_SERVER)) {
            builder.dedicatedServer(true);
        }
        flags.number(LauncherFlag.HZ, 1, FrameLoop.MAX_HERTZ).ifPresent(hertz -> builder.rate(hertz.intValue()));
        flags.number(LauncherFlag.RANDOM_INPUT, Long.MIN_VALUE, Long.MAX_VALUE).ifPresent(builder::randomInput);
        flags.text(LauncherFlag.USER_FOLDER).map(ParsedFlags::path).ifPresent(builder::userFolder);
        // A server's saves must outlast it.
        if (flags.has(LauncherFlag.REALTIME)) {
            builder.defaultUserFolder();
        }
        flags.number(LauncherFlag.WORKERS, 0, MAX_WORKERS).ifPresent(count -> builder.workers(count.intValue()));
        flags.number(LauncherFlag.SHUFFLE, Long.MIN_VALUE, Long.MAX_VALUE).ifPresent(builder::shuffle);
        pluginPaths.forEach(path -> builder.pluginPath(ParsedFlags.path(path)));
        if (flags.has(LauncherFlag.KEEP_GOING)
                || replay.filter(Recording::keptGoing).isPresent()) {
            Consumer<RuntimeException> report = failure -> {
                keptGoingAfterFailure = true;
                console.failure(failure, flags.has(LauncherFlag.VERBOSE));
            };
            builder.keepGoing(report::accept).skipBrokenPlugins((id, failure) -> report.accept(failure));
        }
        addSettings(flags);
    }

    static Optional<Recording> readReplay(ParsedFlags flags) {
        return flags.text(LauncherFlag.REPLAY).map(ParsedFlags::path).map(Recording::read);
    }

    /** 1 if the run went on after a failure, and otherwise 0. */
    int exitCode() {
        return keptGoingAfterFailure ? 1 : 0;
    }

    private void addSettings(ParsedFlags flags) {
        // Later settings win: first those that output flags imply, then --set, then flags such as --physics.
        set("render", "window", LauncherFlag.WINDOW, Data.of(flags.has(LauncherFlag.WINDOW)));
        if (flags.has(LauncherFlag.REPORT)) {
            set("render", "backend", LauncherFlag.REPORT, Data.of("optional"));
        }
        for (LauncherFlag wantsPicture : List.of(LauncherFlag.SCREENSHOT, LauncherFlag.WINDOW)) {
            if (flags.has(wantsPicture)) {
                set("render", "backend", wantsPicture, Data.of("auto"));
            }
        }
        flags.all(LauncherFlag.SET).forEach(this::addSetting);
        if (flags.has(LauncherFlag.FULLSCREEN)) {
            set("render", "fullscreen", LauncherFlag.FULLSCREEN, Data.of(true));
        }
        flags.text(LauncherFlag.PHYSICS).ifPresent(id -> set("physics", "backend", LauncherFlag.PHYSICS, Data.of(id)));
        flags.text(LauncherFlag.RENDERER).ifPresent(id -> {
            renderer = id;
            set("render", "backend", LauncherFlag.RENDERER, Data.of(id));
        });
        if (flags.has(LauncherFlag.SCREENSHOT)) {
            requireRenderer();
        }
        flags.text(LauncherFlag.SIZE).ifPresent(this::setSize);
    }

    /** Once the scene has loaded it would be too late to refuse, since a recording has replaced its file by then. */
    private void requireRenderer() {
        if (renderer.equals("none")) {
            throw new InputException("--screenshot needs a renderer, but the renderer is \"none\"");
        }
        if (renderer.equals("optional")) {
            set("render", "backend", LauncherFlag.SCREENSHOT, Data.of("auto"));
        }
    }

    /** The file's name without its extension. */
    private static String nameOf(Path scene) {
        String file = String.valueOf(scene.getFileName());
        int dot = file.lastIndexOf('.');
        return dot > 0 ? file.substring(0, dot) : file.isEmpty() ? "scene" : file;
    }

    private void addSetting(String text) {
        Matcher setting = SETTING.matcher(text);
        if (!setting.matches()) {
            throw new InputException("--set must be ID.KEY=VALUE, but is " + Data.of(text));
        }
        if (text.startsWith("render.backend=")) {
            renderer = setting.group(3).replace("\"", "").strip();
        }
        Location source = Location.named("--set " + setting.group(1) + "." + setting.group(2));
        builder.settingText(setting.group(1), setting.group(2), setting.group(3), source);
    }

    private void setSize(String text) {
        Matcher size = SIZE.matcher(text);
        if (!size.matches()
                || Math.max(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))) > Rendering.MAX_SIZE) {
            throw new InputException("--size must be like 1280x720, with sides from 1 to " + Rendering.MAX_SIZE
                    + ", but is " + Data.of(text));
        }
        set("render", "width", LauncherFlag.SIZE, Data.of(Long.parseLong(size.group(1))));
        set("render", "height", LauncherFlag.SIZE, Data.of(Long.parseLong(size.group(2))));
    }

    /** Errors about the value will name the flag. */
    private void set(String pluginId, String key, LauncherFlag source, Data value) {
        builder.setting(pluginId, key, value.at(Location.named(source.toString())));
    }
}
