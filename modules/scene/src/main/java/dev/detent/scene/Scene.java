package dev.detent.scene;

import static java.util.Objects.requireNonNull;

import dev.detent.json.FormatVersion;
import dev.detent.json.HeapCheck;
import dev.detent.json.JsonReader;
import dev.detent.json.JsonWriter;
import dev.detent.json.ObjectCountLimit;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.Provider;
import dev.detent.plugin.Services;
import dev.detent.tick.TickControl;
import dev.detent.world.ComponentType;
import dev.detent.world.runtime.WorldHost;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * A scene file whose syntax and format version have been checked, and which can fill a world. For the game thread of
 * one engine.
 */
public final class Scene {
    /** The frames in a second, if a scene does not say. */
    public static final int DEFAULT_RATE = 60;

    /** The most frames in a second. */
    public static final int MAX_RATE = 1_000_000;

    private static final int FORMAT = 1;
    private static final Set<String> KEYS = Set.of(
            "$schema",
            "format",
            "seed",
            "rate",
            "gameId",
            "bindings",
            "plugins",
            "timeDilation",
            "templates",
            "actors",
            "levels");
    private static final Set<String> LEVEL_KEYS = Set.of("actors", "loaded", "visible", "collection");

    private static final int MAX_LEVELS = 10_000;
    private static final ObjectCountLimit LISTED_ACTORS =
            new ObjectCountLimit(Set.of("actors", "children"), SceneSizeCheck.MAX_ACTORS, "actors");

    private Data root;
    private final long seed;
    private final Path folder;
    private final Map<String, String> pluginsByKey = new HashMap<>();
    private final SetNameTypoCheck sets = new SetNameTypoCheck();
    private @Nullable ReloadableComponentSpecs components;
    private boolean formatKeyClaimed;

    private Scene(Data root) {
        FormatVersion.require(root, "scene", FORMAT);
        root.get("$schema").or("").asString();
        this.root = root;
        seed = root.get("seed").or(0).asLong();
        folder = root.location().file().map(file -> file.resolveSibling("")).orElse(Path.of(""));
    }

    public static Scene read(Path file) {
        return new Scene(JsonReader.read(file, LISTED_ACTORS));
    }

    /** Reads a text as if it were a file, which its paths are relative to and its errors name. */
    public static Scene parse(String json, Path asIfAt) {
        return new Scene(JsonReader.parse(json, Location.of(asIfAt)));
    }

    /** A scene with nothing in it. */
    public static Scene empty() {
        return new Scene(Data.object().put("format", Data.of(FORMAT)).build());
    }

    /** The folder that its paths are relative to. */
    public Path folder() {
        return folder;
    }

    /** False for the empty scene. */
    public boolean hasFile() {
        return root.location().file().isPresent();
    }

    /** The seed of the components' random streams. */
    public long seed() {
        return seed;
    }

    /**
     * The frames in a second; empty for {@code "display"}. A wrong value is left for {@link #start} to report, since it
     * may be meant for a plugin that claims the key, which is then the error to show.
     */
    public OptionalInt rate() {
        try {
            return readRate(root.get("rate"));
        } catch (InputException reportedByStart) {
            return OptionalInt.of(DEFAULT_RATE);
        }
    }

    /** A checksum of its content, which spacing and the order of keys do not change. Ask before {@link #start}. */
    public String checksum() {
        CRC32C checksum = new CRC32C();
        checksum.update(JsonWriter.canonicalLine(root).getBytes(StandardCharsets.UTF_8));
        return HexFormat.of().toHexDigits((int) checksum.getValue());
    }

    /** The game's bindings: the object itself, or the path of its file; absent if it has none. */
    public Data bindings() {
        return root.get("bindings");
    }

    /** The name of the game's folder among each user's settings, if the scene gives one. */
    public Optional<String> gameId() {
        Data id = root.get("gameId");
        if (id.isPresent() && !id.asString().matches("[A-Za-z0-9]([A-Za-z0-9._-]{0,62}[A-Za-z0-9])?")) {
            throw id.expected("at most 64 ASCII letters, digits, dots, dashes and underscores,"
                    + " with a letter or a digit at each end");
        }
        return id.isPresent() ? Optional.of(id.asString()) : Optional.empty();
    }

    /** The settings of plugins, by id; absent if there are none. */
    public Data pluginSettings() {
        return root.get("plugins");
    }

    /**
     * Gives a top-level key to a plugin, and returns its value.
     *
     * @throws IllegalStateException if the key is the format's own or another plugin's
     */
    public Data claimKey(String pluginId, String key) {
        if (KEYS.contains(key)) {
            formatKeyClaimed = true;
            throw new IllegalStateException("The scene key \"" + key + "\" belongs to the scene format. Rename the key"
                    + " in the plugin and in its scenes, for example to \"" + pluginId + "." + key + "\".");
        }
        String first = pluginsByKey.putIfAbsent(key, pluginId);
        if (first != null && !first.equals(pluginId)) {
            throw new IllegalStateException("The scene key \"" + key + "\" belongs to plugin \"" + first + "\".");
        }
        return root.get(key);
    }

    /** Whether {@link #claimKey} has refused a plugin one of the format's own keys. */
    public boolean wasFormatKeyClaimed() {
        return formatKeyClaimed;
    }

    /** Frees the keys that a plugin has claimed. */
    public void releaseKeys(String pluginId) {
        pluginsByKey.values().removeIf(pluginId::equals);
    }

    /** Records a set that code may add members to later, so that {@link #start} accepts its name. */
    public void declareSet(String name) {
        sets.declare(requireNonNull(name, "name"));
    }

    /**
     * Marks the components of plugins that are being unloaded. The world makes none of them until they are read again.
     */
    public void markComponentsOutdated(Set<String> pluginIds) {
        requireNonNull(components, "the scene has not started").markOutdated(pluginIds);
    }

    /**
     * Reads the component entries of some plugins again, with the types that all plugins have now.
     *
     * @throws InputException if an entry does not suit its new type
     */
    public void rereadComponents(Set<String> pluginIds, List<Provider<ComponentType>> types) {
        requireNonNull(components, "the scene has not started").reread(pluginIds, types);
    }

    /**
     * Checks the whole scene, and then starts the world with it. Call it when the plugins have made their claims.
     *
     * @param warnings takes each set name that looks misspelt
     * @param pluginsLeftOut whether unknown top-level keys and component types are only warnings, since they may be
     *     those of a plugin that was left out
     * @throws InputException if anything in the scene is wrong
     */
    public void start(
            WorldHost world,
            List<Provider<ComponentType>> types,
            Services services,
            Consumer<String> warnings,
            boolean pluginsLeftOut) {
        Consumer<String> onUnknown = pluginsLeftOut ? warnings : null;
        checkKeys(onUnknown);
        readRate(root.get("rate"));
        TickControl control = services.service(TickControl.class);
        control.setTimeDilation(SceneActorReader.dilation(root.get("timeDilation")));

        Data templateEntries = root.get("templates");
        List<String> levelNames = new ArrayList<>(root.get("levels").keys());
        levelNames.add(world.world().mainLevel().name());
        components = new ReloadableComponentSpecs(
                new SceneComponentReader(types, services, templateEntries.keys(), levelNames), onUnknown);
        world.defineSource(components);
        defineActors(world, new SceneActorReader(templateEntries, components));
        // The world has the actors now, and a reload needs only their component entries.
        root = Data.object()
                .putAll(root)
                .put("actors", Data.absent())
                .put("levels", Data.absent())
                .build()
                .at(root.location());
        world.start();
        sets.check(components.tickSettings(), types, control, warnings);
    }

    /** Reads a rate as {@link #rate} gives it. */
    public static OptionalInt readRate(Data rate) {
        if (rate.equals(Data.of("display"))) {
            return OptionalInt.empty();
        }
        if (rate.isPresent() && rate.kind() != Data.Kind.NUMBER) {
            throw rate.expected("a number of frames in a second, or \"display\"");
        }
        return OptionalInt.of(rate.or(DEFAULT_RATE).asInt(1, MAX_RATE));
    }

    private void checkKeys(@Nullable Consumer<String> onUnknown) {
        Set<String> keys = new HashSet<>(KEYS);
        keys.addAll(pluginsByKey.keySet());
        for (String key : root.keys()) {
            if (onUnknown != null && keys.add(key)) {
                onUnknown.accept(root.get(key).keyLocation() + ": no running plugin reads the key " + Data.of(key));
            }
        }
        root.allowKeys("the scene", keys);
    }

    /** Reads the templates and the levels, and defines them in the world. */
    private void defineActors(WorldHost world, SceneActorReader reader) {
        Map<String, ParsedActor> templates = reader.templates();
        // Everything is counted before any repeat is expanded, so that too large a scene is refused at once.
        SceneSizeCheck sizeCheck = new SceneSizeCheck("the scene");
        List<ParsedActor> main = reader.actors(root.get("actors"), sizeCheck);
        long loadedBytes = sizeCheck.minBytes();
        List<ParsedLevel> levels = new ArrayList<>();
        for (String name : root.get("levels").keys()) {
            if (levels.size() == MAX_LEVELS) {
                throw new InputException(
                        root.get("levels").get(name).keyLocation(),
                        "the scene has more than the limit of " + MAX_LEVELS + " levels");
            }
            long before = sizeCheck.minBytes();
            ParsedLevel level = level(name, root.get("levels").get(name), reader, sizeCheck);
            loadedBytes += level.loaded() ? sizeCheck.minBytes() - before : 0;
            levels.add(level);
        }
        HeapCheck.require(root.location(), loadedBytes);

        templates.forEach((name, template) -> world.defineTemplate(name, template.asTemplate()));
        world.defineMainLevel(ParsedActor.expand(main));
        for (ParsedLevel level : levels) {
            world.defineLevel(level.name(), level.collection(), level.loaded(), ParsedActor.expand(level.actors()))
                    .setVisible(level.visible());
        }
    }

    private static ParsedLevel level(String name, Data entry, SceneActorReader reader, SceneSizeCheck sizeCheck) {
        if (name.isEmpty() || name.equals(WorldHost.MAIN_LEVEL)) {
            throw new InputException(
                    entry.keyLocation(),
                    "a level needs a name other than \"main\", which is the level of the top-level \"actors\"");
        }
        entry.allowKeys("level " + Data.of(name), LEVEL_KEYS);
        return new ParsedLevel(
                name,
                entry.get("collection").or(WorldHost.MAIN_LEVEL).asString(),
                entry.get("loaded").or(true).asBoolean(),
                entry.get("visible").or(true).asBoolean(),
                reader.actors(entry.get("actors"), sizeCheck));
    }

    private record ParsedLevel(
            String name, String collection, boolean loaded, boolean visible, List<ParsedActor> actors) {}
}
