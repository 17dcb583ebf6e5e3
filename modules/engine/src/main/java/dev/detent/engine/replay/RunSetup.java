package dev.detent.engine.replay;

import dev.detent.engine.state.EngineState;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.host.PluginCatalog;
import dev.detent.plugin.host.load.LoadedPlugin;
import dev.detent.plugin.host.load.ResolvedPlugins;
import dev.detent.scene.Scene;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Describes what makes a run, for a recording's first block, and says how two such descriptions differ. */
public final class RunSetup {
    private static final String SETTINGS = "settings";
    private static final String SAVED_FRAME = "savedFrame";

    /** The keys that hold one value each, with what messages call them. */
    private static final List<Map.Entry<String, String>> FACTS = List.of(
            Map.entry("sdk", "the SDK's version"),
            Map.entry("scene", "the scene's checksum"),
            Map.entry("system", "the system"),
            Map.entry("processor", "the processor"),
            Map.entry("java", "Java's version"));

    private final Data data;
    private final RunOptions options;

    /** @throws InputException if it is not a whole description */
    RunSetup(Data data) {
        this.data = data;
        options = RunOptions.of(data.get("options"));
        if (savedFrame().orElse(0) < 0 || savedFrame().orElse(0) > Long.MAX_VALUE / 2) {
            throw data.get(SAVED_FRAME).error("no run can start from this frame");
        }
        data.get("digestVersion").asLong();
        data.get("sceneName").asString();
        FACTS.forEach(fact -> data.get(fact.getKey()).asString());
        data.get("plugins")
                .keys()
                .forEach(id -> data.get("plugins").get(id).get("version").asString());
    }

    /** Describes this run on this machine. Call it before the scene starts. */
    public static RunSetup of(Scene scene, String sceneName, PluginCatalog catalog, RunOptions options) {
        Data.ObjectBuilder plugins = Data.object();
        for (LoadedPlugin plugin : catalog.resolved().usable()) {
            OptionalLong build = plugin.fingerprint();
            plugins.put(
                    plugin.id(),
                    Data.object()
                            .put(
                                    "version",
                                    Data.of(plugin.candidate().descriptor().version()))
                            .put(
                                    "build",
                                    build.isPresent()
                                            ? Data.of(HexFormat.of().toHexDigits(build.getAsLong()))
                                            : Data.absent())
                            .build());
        }
        return new RunSetup(Data.object()
                .put("sdk", Data.of(ResolvedPlugins.sdkVersion()))
                .put("digestVersion", Data.of(EngineState.DIGEST_VERSION))
                .put("sceneName", Data.of(sceneName))
                .put("scene", Data.of(scene.checksum()))
                .put("system", Data.of(System.getProperty("os.name") + " on " + System.getProperty("os.arch")))
                .put("processor", Data.of(ProcessorName.find()))
                .put("java", Data.of(System.getProperty("java.version")))
                .put("plugins", plugins.build())
                .put("options", options.toData())
                .build());
    }

    /** The same for a run that starts from a save, which was made when a number of frames had been played. */
    public RunSetup startingFromSave(long playedFrames) {
        return new RunSetup(Data.object()
                .putAll(data)
                .put(SAVED_FRAME, Data.of(playedFrames))
                .build());
    }

    OptionalLong savedFrame() {
        Data frame = data.get(SAVED_FRAME);
        return frame.isPresent() ? OptionalLong.of(frame.asLong()) : OptionalLong.empty();
    }

    public Data toData() {
        return data;
    }

    public RunOptions options() {
        return options;
    }

    boolean isSameMachineAs(RunSetup other) {
        return Stream.of("system", "processor").allMatch(key -> data.get(key).equals(other.data.get(key)));
    }

    boolean hasCurrentDigests() {
        return data.get("digestVersion").asLong() == EngineState.DIGEST_VERSION;
    }

    /** One sentence for each thing in which the run here differs from this recorded one. */
    List<String> differencesTo(RunSetup here) {
        List<String> found = new ArrayList<>();
        compare("the scene's name", data.get("sceneName"), here.data.get("sceneName"), found);
        comparePlugins(data.get("plugins"), here.data.get("plugins"), found);
        Data recorded = data.get("options");
        Data own = here.data.get("options");
        for (String option : keysOf(recorded, own)) {
            if (!option.equals(SETTINGS)) {
                compare("the option " + Data.of(option), recorded.get(option), own.get(option), found);
            }
        }
        for (String id : keysOf(recorded.get(SETTINGS), own.get(SETTINGS))) {
            Data was = recorded.get(SETTINGS).get(id);
            Data is = own.get(SETTINGS).get(id);
            for (String key : keysOf(was, is)) {
                // The backends that were really used are compared apart.
                if (!key.equals("backend")) {
                    compare("the setting " + Data.of(id + "." + key), was.get(key), is.get(key), found);
                }
            }
        }
        FACTS.forEach(fact -> compare(fact.getValue(), data.get(fact.getKey()), here.data.get(fact.getKey()), found));
        return found;
    }

    /** Values are quoted, since a recording may come from anyone. */
    static void compare(String what, Data recorded, Data here, List<String> found) {
        if (!recorded.equals(here)) {
            found.add(what + " is " + here + " here, and " + recorded + " in the recording");
        }
    }

    /** The SDK has more built-in plugins than a linked runtime, which is no news. */
    private void comparePlugins(Data recorded, Data here, List<String> found) {
        for (String id : keysOf(recorded, here)) {
            Data was = recorded.get(id);
            Data is = here.get(id);
            String plugin = "plugin " + Data.of(id);
            if (!is.isPresent()) {
                if (was.get("build").isPresent() || !was.get("version").equals(data.get("sdk"))) {
                    found.add(plugin + " is missing here");
                }
            } else if (!was.isPresent()) {
                if (is.get("build").isPresent()) {
                    found.add(plugin + " is not in the recording");
                }
            } else if (!was.get("version").equals(is.get("version"))) {
                compare("the version of " + plugin, was.get("version"), is.get("version"), found);
            } else if (was.get("build").isPresent() && is.get("build").isPresent()) {
                compare("the build of " + plugin, was.get("build"), is.get("build"), found);
            }
        }
    }

    private static Set<String> keysOf(Data one, Data other) {
        Set<String> keys = new TreeSet<>(one.keys());
        keys.addAll(other.keys());
        return keys;
    }
}
