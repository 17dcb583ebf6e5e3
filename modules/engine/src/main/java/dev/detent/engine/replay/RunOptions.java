package dev.detent.engine.replay;

import dev.detent.plugin.Data;
import dev.detent.scene.Scene;
import dev.detent.tick.scheduler.TickScheduler;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * The options that affect a run's result, and that its replay must therefore share.
 *
 * @param rate the frames in a second; empty if each frame has the length that the display gives it
 * @param settings the overrides of plugins' settings, by plugin id and then key
 */
public record RunOptions(
        OptionalInt rate, OptionalLong shuffle, boolean dedicatedServer, boolean keepGoing, Data settings) {
    /** These say where the pictures go, which is up to whoever replays. */
    private static final List<String> DISPLAY_KEYS =
            List.of("window", "windowSystem", "backend", "vsync", "fullscreen");

    /** The delta of a frame at its rate; without a rate, that of a headless run. */
    public long deltaNanos(long frame) {
        return TickScheduler.fixedDeltaNanos(frame, rate.orElse(Scene.DEFAULT_RATE));
    }

    Data toData() {
        Data.ObjectBuilder render = Data.object().putAll(settings.get("render"));
        DISPLAY_KEYS.forEach(key -> render.put(key, Data.absent()));
        Data kept = render.build();
        return Data.object()
                .put("rate", rate.isPresent() ? Data.of(rate.getAsInt()) : Data.of("display"))
                .put("shuffle", shuffle.isPresent() ? Data.of(shuffle.getAsLong()) : Data.absent())
                .put("dedicatedServer", Data.of(dedicatedServer))
                .put("keepGoing", Data.of(keepGoing))
                .put(
                        "settings",
                        Data.object()
                                .putAll(settings)
                                .put("render", kept.keys().isEmpty() ? Data.absent() : kept)
                                .build())
                .build();
    }

    static RunOptions of(Data data) {
        Data shuffle = data.get("shuffle");
        Data settings = data.get("settings");
        settings.keys().forEach(plugin -> settings.get(plugin).keys());
        return new RunOptions(
                Scene.readRate(data.get("rate")),
                shuffle.isPresent() ? OptionalLong.of(shuffle.asLong()) : OptionalLong.empty(),
                data.get("dedicatedServer").asBoolean(),
                data.get("keepGoing").asBoolean(),
                settings);
    }
}
