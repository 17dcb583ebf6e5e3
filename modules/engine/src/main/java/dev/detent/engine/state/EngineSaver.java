package dev.detent.engine.state;

import dev.detent.engine.plugins.DeclaredMigrations;
import dev.detent.engine.plugins.EngineSystems;
import dev.detent.engine.plugins.InstalledPlugins;
import dev.detent.engine.plugins.PluginSaving;
import dev.detent.json.HeapCheck;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.host.PluginCatalog;
import dev.detent.plugin.host.load.LoadedPlugin;
import dev.detent.state.save.ObjectLoader;
import dev.detent.state.save.ObjectWriter;
import dev.detent.state.save.OverwrittenObjects;
import dev.detent.state.save.SaveEnvironment;
import dev.detent.state.save.file.SaveContent;
import dev.detent.state.save.file.SaveHeader;
import dev.detent.state.walk.StateClasses;
import dev.detent.tick.TickClock;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SavedType;
import dev.detent.tick.api.state.SavingPlugin;
import dev.detent.tick.scheduler.save.SchedulerSaving;
import dev.detent.world.runtime.WorldSaving;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Saves and loads all the state of one engine. For the game thread, between frames. */
public final class EngineSaver {
    /** A message quotes names from a stranger's file. */
    private static final int MAX_MESSAGE_LENGTH = 2000;

    private final EngineSystems engine;
    private final InstalledPlugins installed;
    private final PluginCatalog catalog;
    private final EngineRewinder rewinder;
    private final Location scenePlace;
    private final List<Class<?>> program;

    /** {@code program} has a class from each jar, folder or module of the program's own game code. */
    public EngineSaver(
            EngineSystems engine,
            InstalledPlugins installed,
            PluginCatalog catalog,
            EngineRewinder rewinder,
            Location scenePlace,
            List<Class<?>> program) {
        this.engine = engine;
        this.installed = installed;
        this.catalog = catalog;
        this.rewinder = rewinder;
        this.scenePlace = scenePlace;
        this.program = program;
    }

    /** @throws IllegalStateException if some state cannot be saved, or the heap has no room for the save */
    public SaveContent save(String label) {
        try {
            return capture(label);
        } catch (OutOfMemoryError full) {
            throw EngineRewinder.noRoomFor("save", full);
        }
    }

    private SaveContent capture(String label) {
        Parts parts = new Parts();
        SaveHeader header = new SaveHeader(
                gameId(),
                sceneName(),
                engine.scheduler().frame(),
                engine.scheduler().nowNanos(TickClock.GAME),
                label);
        return ObjectWriter.capture(parts.environment(), header, out -> {
            out.section("world", parts.world::save);
            parts.plugins.save(out);
            out.section("scheduler", parts.scheduler::save);
        });
    }

    /**
     * Replaces the game by a saved one, or else leaves it as it was.
     *
     * @param place what errors call the save
     * @param keepsControls whether the controls stay as the players hold them now
     */
    public void load(SaveContent content, Location place, boolean keepsControls) {
        Parts parts = new Parts();
        requireSameScene(content.header(), parts.migrations, place);
        EngineRewinder.EngineCopy before = rewinder.capture(rewinder.newCopy(), false);
        // A snapshot does not hold the declarations.
        int actions = engine.world().actions().declaredCount();
        OverwrittenObjects overwritten = new OverwrittenObjects();
        List<String> warnings;
        try {
            warnings = parts.load(new ObjectLoader(parts.environment(), content, overwritten), keepsControls);
        } catch (Exception | LinkageError | AssertionError | VirtualMachineError e) {
            // What the load has made may be what fills the heap.
            PluginSaving plugins = parts.plugins;
            parts = null;
            overwritten.restore();
            InputException refusal = undo(plugins, before, keepsControls, e, place);
            engine.world().actions().keepFirstDeclared(actions);
            throw refusal;
        } finally {
            rewinder.forgetObjects();
        }
        parts.plugins.commitLoad();
        warnings.forEach(warning -> engine.warnings().accept(place + ": " + printable(warning) + "."));
    }

    private InputException undo(
            PluginSaving plugins,
            EngineRewinder.EngineCopy before,
            boolean keepsControls,
            Throwable cause,
            Location place) {
        plugins.abortLoad();
        try {
            rewinder.restore(before, keepsControls);
        } catch (RuntimeException | LinkageError | AssertionError e) {
            // The restore is complete all the same. A component that was half loaded has failed to end.
            cause.addSuppressed(e);
        }
        if (cause instanceof OutOfMemoryError full) {
            return HeapCheck.tooSmallFor(place, full);
        }
        boolean explained = cause instanceof IllegalArgumentException
                || cause instanceof IllegalStateException
                || cause instanceof InputException;
        return refusal(place, explained ? String.valueOf(cause.getMessage()) : cause.toString(), cause);
    }

    private void requireSameScene(SaveHeader header, DeclaredMigrations migrations, Location place) {
        if (!header.gameId().isEmpty()
                && !gameId().isEmpty()
                && !header.gameId().equals(gameId())) {
            throw refusal(
                    place,
                    "it is of the game " + Data.of(header.gameId()) + ", and this is " + Data.of(gameId()),
                    null);
        }
        if (!header.scene().equals(sceneName()) && !migrations.isOldSceneName(header.scene())) {
            throw refusal(
                    place,
                    "it is of the scene " + Data.of(header.scene()) + ", and this is " + Data.of(sceneName())
                            + "; if its file was renamed, call SaveMigrations.renamedScene(" + Data.of(header.scene())
                            + ") in install",
                    null);
        }
    }

    private static InputException refusal(Location place, String reason, @Nullable Throwable cause) {
        return new InputException(place, "the save cannot be loaded: " + printable(reason), cause);
    }

    private static String printable(String message) {
        return message.substring(0, Math.min(message.length(), MAX_MESSAGE_LENGTH))
                .replaceAll("[\\p{Cc}\\p{Cf}]", "?");
    }

    private String gameId() {
        return engine.scene().gameId().orElse("");
    }

    /** File systems differ in how they encode accents. */
    private String sceneName() {
        return scenePlace
                .file()
                .map(Path::getFileName)
                .map(name -> Normalizer.normalize(name.toString(), Normalizer.Form.NFC))
                .orElse("");
    }

    /** The parts of the engine, for one save or one load. */
    private final class Parts {
        final SchedulerSaving scheduler = engine.scheduler().savingForEngine();
        final PluginSaving plugins = new PluginSaving(installed, engine, scheduler);
        final DeclaredMigrations migrations = plugins.migrations();
        final WorldSaving world = new WorldSaving(
                engine.world(), StateClasses::isSdk, migrations, plugins::standInFor, engine.warnings());

        SaveEnvironment environment() {
            List<SavedType<?>> types = new ArrayList<>(plugins.savedTypes());
            types.addAll(world.savedTypes());
            types.addAll(scheduler.savedTypes(engine.presenter().scheduler().savingForEngine()));
            Map<String, Object> shared = new LinkedHashMap<>(world.sharedObjects());
            shared.putAll(plugins.sharedObjects());
            return new SaveEnvironment(
                    GameCode.of(catalog, installed, program, migrations.codeChanges()),
                    types,
                    plugins.namedObjects(),
                    shared,
                    scenePlace,
                    type -> LoadedPlugin.open(type, SaveEnvironment.class.getModule()));
        }

        /** The steps that {@link SavingPlugin} lists. It returns the warnings. */
        List<String> load(ObjectLoader objects, boolean keepsControls) {
            SaveReader root = objects.root();
            SaveReader savedWorld = root.section("world");
            SaveReader savedScheduler = root.section("scheduler");
            plugins.match(root);

            plugins.beginLoad();
            world.clear();
            scheduler.beginLoad(savedScheduler);

            plugins.adopt();
            objects.pairShared();
            world.create(savedWorld);

            world.loadOwnStates();
            plugins.loadOwnStates();
            world.loadPresentations();
            objects.fillObjects();

            world.loadRegistrations(scheduler.owners());
            scheduler.finishLoad(savedScheduler);
            plugins.loadHooksAndServices(root);
            objects.fillObjects();
            world.finish(savedWorld, keepsControls);

            objects.fillObjects();
            // A migration may use its body, so physics must be whole first.
            plugins.finishLoad();
            List<String> warnings = new ArrayList<>();
            world.start(savedWorld, () -> {
                objects.migrateObjects();
                objects.fillObjects();
                warnings.addAll(objects.warnings());
                objects.tellObjects();
                plugins.afterRestore();
            });
            return warnings;
        }
    }
}
