package dev.detent.launcher;

import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.render.Rendering;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the flags that describe the engine into its builder. */
final class EngineFlags {
    private static final int MAX_WORKERS = 1024;
    private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,4})[xX]([1-9]\\d{0,4})");

    /** Ids may hold dots, so the key starts after the last one. */
    private static final Pattern SETTING = Pattern.compile("([^=]+)\\.([^=.]+)=(.*)", Pattern.DOTALL);

    private EngineFlags() {}

    static Engine.Builder builder(Arguments arguments) {
        Engine.Builder builder = Engine.builder().scene(arguments.scene());
        builder.name(nameOf(arguments.scene())).dedicatedServer(arguments.has(Flag.DEDICATED_SERVER));
        arguments.number(Flag.WORKERS, 0, MAX_WORKERS).ifPresent(count -> builder.workers(count.intValue()));
        arguments.number(Flag.SHUFFLE, Long.MIN_VALUE, Long.MAX_VALUE).ifPresent(builder::shuffle);
        arguments.all(Flag.PLUGINS).forEach(path -> builder.pluginPath(Arguments.path(path)));
        // Later settings win: the need for a picture, then --set, then the flags made for one setting.
        builder.setting("render", "window", from(Flag.WINDOW, Data.of(arguments.has(Flag.WINDOW))));
        if (arguments.has(Flag.REPORT)) {
            builder.setting("render", "backend", from(Flag.REPORT, Data.of("optional")));
        }
        for (Flag wantsPicture : List.of(Flag.SCREENSHOT, Flag.WINDOW)) {
            if (arguments.has(wantsPicture)) {
                builder.setting("render", "backend", from(wantsPicture, Data.of("auto")));
            }
        }
        arguments.all(Flag.SET).forEach(text -> set(builder, text));
        arguments
                .text(Flag.PHYSICS)
                .ifPresent(id -> builder.setting("physics", "backend", from(Flag.PHYSICS, Data.of(id))));
        arguments
                .text(Flag.RENDERER)
                .ifPresent(id -> builder.setting("render", "backend", from(Flag.RENDERER, Data.of(id))));
        arguments.text(Flag.SIZE).ifPresent(text -> size(builder, text));
        return builder;
    }

    /** The file's name without its extension. */
    private static String nameOf(Path scene) {
        String file = String.valueOf(scene.getFileName());
        int dot = file.lastIndexOf('.');
        return dot > 0 ? file.substring(0, dot) : file.isEmpty() ? "scene" : file;
    }

    private static void set(Engine.Builder builder, String text) {
        Matcher setting = SETTING.matcher(text);
        if (!setting.matches()) {
            throw new InputException("--set must be ID.KEY=VALUE, but is " + Data.of(text));
        }
        Location source = Location.named("--set " + setting.group(1) + "." + setting.group(2));
        builder.settingText(setting.group(1), setting.group(2), setting.group(3), source);
    }

    private static void size(Engine.Builder builder, String text) {
        Matcher size = SIZE.matcher(text);
        if (!size.matches()
                || Math.max(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))) > Rendering.MAX_SIZE) {
            throw new InputException("--size must be like 1280x720, with sides from 1 to " + Rendering.MAX_SIZE
                    + ", but is " + Data.of(text));
        }
        builder.setting("render", "width", from(Flag.SIZE, Data.of(Long.parseLong(size.group(1)))));
        builder.setting("render", "height", from(Flag.SIZE, Data.of(Long.parseLong(size.group(2)))));
    }

    private static Data from(Flag flag, Data value) {
        return value.at(Location.named(flag.toString()));
    }
}
