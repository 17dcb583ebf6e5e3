package dev.detent.engine.plugins;

import static dev.detent.fixture.PluginJar.plugin;
import static dev.detent.fixture.PluginJar.rise;
import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.detent.engine.Engine;
import dev.detent.engine.Reload;
import dev.detent.fixture.PluginJar;
import dev.detent.plugin.Data;
import dev.detent.state.walk.StatePath;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import dev.detent.world.Presentation;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reloading, with the SDK on the class path. */
@Tag("jdk")
class PluginReloaderTest {
    private static final String SCENE = """
            { "format": 1, "sky": "blue",
              "templates": { "balloon": { "children": [ { "name": "skin", "components": [ { "type": "rise" } ] } ] } },
              "levels": {
                "later": { "loaded": false, "actors": [ { "name": "c", "components": [ { "type": "rise" } ] } ] } },
              "actors": [
                { "name": "a", "components": [
                  { "type": "rise", "step": 10, "tick": { "after": "b/rise" } },
                  { "type": "probe" } ] },
                { "name": "b", "components": [ { "type": "rise", "tick": { "group": "POST_PHYSICS" } } ] } ] }""";

    @TempDir
    Path folder;

    private final List<String> log = new ArrayList<>();
    private Path jar;
    private Engine.Builder builder;
    private Engine engine;

    @BeforeEach
    void writeThePlugin() throws IOException {
        jar = rise(1).writeTo(folder.resolve("rise.jar"));
        builder = Engine.builder()
                .workers(0)
                .sceneText(SCENE, Path.of("s.json"))
                .pluginPath(folder)
                .onWarning(log::add);
    }

    @AfterEach
    void close() {
        engine.close();
    }

    private void start() {
        engine = builder.build();
        engine.runFrames(3, 60);
        log.clear();
    }

    private String reload() {
        return engine.reloadPlugins().stream().map(Reload::toString).collect(Collectors.joining("\n"));
    }

    private String reload(PluginJar build) throws IOException {
        build.writeTo(jar);
        return reload();
    }

    private Actor actor(String name) {
        return engine.world().findActor(name).orElseThrow();
    }

    private float riseInAFrame(String name) {
        float before = actor(name).position(new Vector3f()).y;
        engine.runFrames(1, 60);
        return actor(name).position(new Vector3f()).y - before;
    }

    private long ticksInAFrame() {
        long before = engine.tickCount();
        engine.runFrames(1, 60);
        return engine.tickCount() - before;
    }

    private TickHandle handleOf(String name) {
        return (TickHandle)
                actor(name).findComponent(Supplier.class).orElseThrow().get();
    }

    @Test
    void aReloadReachesTheComponentsOfCosmeticActors() throws IOException {
        builder.sceneText(SCENE.replace("\"name\": \"b\",", "\"name\": \"b\", \"cosmetic\": true,"), Path.of("s.json"));
        start();
        Actor cosmetic = engine.service(Presentation.class).cosmeticWorld().actor("b");

        assertThat(reload(rise(2))).isEqualTo("reloaded rise");

        float before = cosmetic.position(new Vector3f()).y;
        engine.runFrames(1, 60);
        assertThat(cosmetic.position(new Vector3f()).y - before).isEqualTo(2);
        assertThatThrownBy(engine::close)
                .as("its listener for the actor's destruction changes the dilation")
                .hasStackTraceContaining("a presentation must not");
    }

    @Test
    void aCosmeticComponentCannotChangeTheGameDuringAReload() throws IOException {
        start();
        List<Throwable> thrown = new ArrayList<>();
        Actor cosmetic = engine.service(Presentation.class)
                .cosmeticWorld()
                .spawn(engine.world().template("balloon"))
                .children()
                .get(0);
        cosmetic.addComponent(ComponentSpec.of("meddler", Component.class, context -> new Component() {
            @Override
            public void siblingsChanged() {
                thrown.add(catchThrowable(() -> actor("b").setPosition(new Vector3f())));
            }
        }));

        reload(rise(2));

        assertThat(thrown).singleElement().isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(engine::close).hasStackTraceContaining("a presentation must not");
    }

    @Test
    void aCosmeticActorThatStillWaitsForItsPresentationGetsNoCodeOfTheOldVersion() throws IOException {
        start();
        Class<? extends Component> old = actor("b").components().get(0).getClass();
        engine.world().spawn(ActorSpec.of("spark").cosmetic(true).with(ComponentSpec.of("old", old, context -> {
            log.add("old code");
            throw new IllegalStateException("no component");
        })));

        reload(rise(2));
        engine.runFrames(1, 60);

        assertThat(log).containsSubsequence("old code", "rise: stop");
    }

    @Test
    void aPluginsFunctionThatWasRegisteredWithThePresentationServiceEndsWithThePlugin() throws IOException {
        start();
        Presentation presentation = engine.service(Presentation.class);
        TickHandle ofPlugin = presentation.register(
                TickSpec.in(PRE_PHYSICS), (TickFunction) actor("b").components().get(0));
        TickHandle ofProgram = presentation.register(TickSpec.in(PRE_PHYSICS), tick -> {});

        reload(rise(2));

        assertThat(ofPlugin.isRegistered()).isFalse();
        assertThat(ofProgram.isRegistered()).isTrue();
    }

    @Test
    void aReloadKeepsTheWorldAndTheSavedStateAndBringsTheNewBehaviour() throws IOException {
        start();
        List<Actor> actors = engine.world().actors();
        Component probe = actor("a").componentsByName().get("probe");
        String hash = engine.stateHash();

        assertThat(reload()).isEmpty();
        assertThat(reload(rise(2))).isEqualTo("reloaded rise");

        assertThat(engine.stateHash()).isEqualTo(hash);
        assertThat(engine.world().actors()).isEqualTo(actors);
        assertThat(actor("a").components()).hasSize(2).endsWith(probe);
        assertThat(engine.service(TickControl.class).timeDilation())
                .as("which a listener for the actor's destruction would change")
                .isOne();
        assertThat(log).containsExactly("rise: stop", "rise: install 2");
        assertThat(riseInAFrame("a")).isEqualTo(20);
    }

    @Test
    void aReloadKeepsOverrides() throws IOException {
        String scene = """
                { "format": 1, "sky": "blue",
                  "templates": {
                    "two": { "components": [ { "type": "rise", "step": 100 }, { "type": "rise" } ] },
                    "one": { "template": "two", "overrides": { "rise": null, "rise#2": { "step": 3 } } } },
                  "actors": [
                    { "name": "a", "template": "one", "overrides": { "more": { "type": "rise", "step": 10 } } } ] }""";
        builder.sceneText(scene, Path.of("s.json"));
        start();

        assertThat(reload(rise(2))).isEqualTo("reloaded rise");

        assertThat(actor("a").componentsByName()).containsOnlyKeys("rise#2", "more");
        assertThat(riseInAFrame("a")).isEqualTo(26);
        assertThat(engine.world().spawn(engine.world().template("one")).componentsByName())
                .containsOnlyKeys("rise#2");
        assertThat(riseInAFrame("one")).isEqualTo(6);
    }

    @Test
    void dependentsAreReloadedTooAndOthersAreLeftAlone() throws IOException {
        plugin("gauge", "requires=rise").writeTo(folder.resolve("gauge.jar"));
        PluginJar.writeWeather(folder.resolve("weather"), "weather", 1);
        start();

        assertThat(reload(rise(2))).isEqualTo("reloaded rise, gauge");
        assertThat(log).containsExactly("gauge: stop", "rise: stop", "rise: install 2", "gauge: reads 2");

        plugin("gauge", "requires=rise", "version=2").writeTo(folder.resolve("gauge.jar"));
        assertThat(reload()).isEqualTo("reloaded gauge");
    }

    @Test
    void whatIsSetOnACopiedSpecOutlastsAnyNumberOfReloads() throws IOException {
        start();
        ComponentSpec skin = engine.world()
                .template("balloon")
                .children()
                .get(0)
                .components()
                .get(0);
        ActorSpec copy = ActorSpec.of("early")
                .with(skin.named("lift")
                        .ownedBy("studio")
                        .ticking(TickSpec.in(POST_PHYSICS).everyFrames(2).memberOf("lifts"))
                        .after("b/rise"));
        engine.world().spawn(copy);

        for (int version = 2; version <= 3; version++) {
            reload(rise(version * 11));
            engine.world().spawn(copy.named("late" + version));

            for (String name : List.of("early", "late2", "late" + version)) {
                TickSpec tick = handleOf(name).placement().spec();
                assertThat(List.of(tick.name(), tick.owner(), tick.group(), tick.frames(), tick.sets()))
                        .isEqualTo(List.of(name + "/lift", "studio", POST_PHYSICS, 2, List.of("lifts")));
                assertThat(tick.prerequisites()).containsExactly(handleOf("b"));
            }
        }
    }

    @Test
    void aHandleInACopiedSpecLeadsToItsSuccessorAndKeepsNoOldVersionAlive() throws IOException {
        start();
        engine.world()
                .spawn(engine.world()
                        .template("balloon")
                        .mapComponents(
                                skin -> skin.ticking(TickSpec.in(PRE_PHYSICS).after(handleOf("b")))));
        WeakReference<ClassLoader> old =
                new WeakReference<>(actor("b").components().get(0).getClass().getClassLoader());

        for (int version = 2; version <= 3; version++) {
            reload(rise(version * 11));
            engine.runFrames(1, 60);

            assertThat(handleOf("balloon/skin").placement().prerequisites()).containsExactly(handleOf("b"));
        }
        PluginJar.assertCollected(old);
    }

    @Test
    void digestsReadAPluginsPrivateFieldsAndKeepNoOldVersionAlive() throws IOException {
        start();
        WeakReference<ClassLoader> old =
                new WeakReference<>(actor("b").components().get(0).getClass().getClassLoader());
        engine.digest();

        assertThat(engine.stateForComparing().list().valueAt(new StatePath("b", "rise", "ticks", false)))
                .isEqualTo("3");
        assertThat(log).isEmpty();

        reload(rise(2));
        engine.runFrames(1, 60);
        PluginJar.assertCollected(old);
    }

    @Test
    void aComponentThatStaysIsToldOnceItsSiblingsSuccessorIsThere() throws IOException {
        start();
        ComponentSpec watcher = ComponentSpec.of("watcher", Component.class, context -> new Component() {
            @Override
            public void siblingsChanged() {
                String name = context.actor().name();
                log.add(name + " sees it registered: " + handleOf(name).isRegistered());
            }
        });
        engine.world()
                .spawn(engine.world().template("balloon").children().get(0).with(watcher));
        engine.world().spawn(ActorSpec.of("alone").with(watcher));

        reload(rise(22));

        assertThat(log).filteredOn(line -> !line.startsWith("rise:")).containsExactly("skin sees it registered: true");
    }

    @Test
    void templatesLevelsAndSpecsThatWereKeptAllMakeTheNewVersion() throws IOException {
        start();
        ActorSpec kept = engine.world().template("balloon").named("kept");

        reload(rise(2));
        reload(rise(3));
        engine.world().spawn(kept);
        engine.world().spawn(engine.world().template("balloon"));
        engine.world().level("later").load();

        assertThat(List.of("kept/skin", "balloon/skin", "c"))
                .map(this::riseInAFrame)
                .containsOnly(3f);
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "begin"})
    void prerequisitesByNameAndByHandleStillHold(String fault) throws IOException {
        List<TickHandle> followers = new ArrayList<>();
        builder.plugin(
                "follower", context -> followers.add(context.ticks().register(TickSpec.in(PRE_PHYSICS), tick -> {})));
        start();
        followers.get(0).addPrerequisite(handleOf("a"));

        reload(rise(2).failingAt(fault));

        assertThat(followers.get(0).placement().startGroup()).isEqualTo(POST_PHYSICS);
        assertThat(followers.get(0).placement().demotedBy()).containsExactly(handleOf("a"), handleOf("b"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"constructor", "install", "read", "create", "restore", "begin"})
    void aNewVersionThatThrowsLeavesTheOldOneRunningUntilItIsMended(String step) throws IOException {
        plugin("gauge", "requires=rise").writeTo(folder.resolve("gauge.jar"));
        start();
        long ticks = ticksInAFrame();
        String hash = engine.stateHash();

        assertThat(reload(rise(2).failingAt(step))).contains("not reloaded", "rise.jar", "planted in " + step);

        assertThat(engine.stateHash()).isEqualTo(hash);
        assertThat(ticksInAFrame()).isEqualTo(ticks);
        assertThat(riseInAFrame("b")).isEqualTo(1);
        assertThat(reload()).as("the failure is told once").isEmpty();
        assertThat(reload(rise(3))).isEqualTo("reloaded rise, gauge");
        assertThat(riseInAFrame("b")).isEqualTo(3);
        assertThat(actor("b").components().get(0).save().get("ticks").asLong()).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource({"save, 0", "end, 3", "stop, 3"})
    void anOldVersionThatThrowsOnItsWayOutIsStillReplaced(String step, long ticksKept) throws IOException {
        rise(1).failingAt(step).writeTo(jar);
        start();

        assertThat(reload(rise(2))).isEqualTo("reloaded rise");

        assertThat(log).anyMatch(line -> line.contains("planted in " + step));
        assertThat(actor("a").components().get(0).save().get("ticks").asLong()).isEqualTo(ticksKept);
        assertThat(riseInAFrame("a")).as("the scene's step, at the new speed").isEqualTo(20);
    }

    @Test
    void whatCanBeSeenInTheFilesDoesNotEvenDisturbTheOldVersion() throws IOException {
        plugin("gauge", "requires=rise [1,2)").writeTo(folder.resolve("gauge.jar"));
        start();

        assertThat(reload(rise(2))).contains("gauge.jar", "has version 2");
        assertThat(reload(rise(1).forJava(99))).contains("compiled for Java 99");
        assertThat(reload(rise(1).without("acme/rise/Rise.class"))).contains("acme/rise/Rise.class is missing");
        assertThat(reload(rise(1).with("libgale.so", ""))).contains("it is resident; restart");
        rise(1).writeTo(folder.resolve("twin.jar"));
        assertThat(reload()).contains("rise.jar and ", "twin.jar");

        assertThat(log).isEmpty();
        assertThat(riseInAFrame("b")).isEqualTo(1);
    }

    @Test
    void theJarCanBeDeletedOrRenamedWhileItsPluginRuns() throws IOException {
        builder.sceneText(SCENE.substring(0, SCENE.lastIndexOf("\"actors\"")) + "}", Path.of("s.json"));
        start();

        Files.write(jar, new byte[0]);
        Files.delete(jar);
        assertThat(reload()).isEmpty();
        engine.world().level("later").load();
        assertThat(riseInAFrame("c")).isEqualTo(1);

        rise(2).writeTo(folder.resolve("rise-2.jar"));
        assertThat(reload()).isEqualTo("reloaded rise");
        assertThat(riseInAFrame("c")).isEqualTo(2);
    }

    @Test
    void aFolderOfClassesAndALibraryReloadToo() throws IOException {
        Files.delete(jar);
        Path classes = rise(1).unpackTo(folder.resolve("target/classes"));
        PluginJar.writeWeather(folder.resolve("weather"), "weather", 1);
        builder.pluginPath(classes);
        start();

        rise(2).unpackTo(classes);
        PluginJar.library("noise").replacing("noise-1", "noise-22").writeTo(folder.resolve("weather/lib/noise.jar"));

        assertThat(reload()).isEqualTo("reloaded rise\nreloaded weather");
        assertThat(riseInAFrame("b")).isEqualTo(2);
        assertThat(log).anyMatch(line -> line.startsWith("weather: noise-22 and plain-1"));
    }

    @Test
    void aComponentBuiltInCodeIsRemadeByItsTypeOrElseRemoved() throws IOException {
        builder.setting("rise", "spawn", Data.of(true));
        start();

        reload(rise(2).failingAt("begin"));
        assertThat(actor("coded").components()).hasSize(2);
        reload(rise(2));

        assertThat(actor("coded").componentsByName()).containsOnlyKeys("rise");
        assertThat(riseInAFrame("coded")).isEqualTo(200);
        assertThat(log).anyMatch(line -> line.contains("removed 2 of component \"typeless\""));
    }

    @Test
    void aPluginThatWasLeftOutComesInWhenItIsMended() throws IOException {
        rise(1).failingAt("install").writeTo(jar);
        plugin("gauge", "requires=rise").writeTo(folder.resolve("gauge.jar"));
        builder.skipBrokenPlugins((id, failure) -> {});
        start();
        assertThat(riseInAFrame("a")).isZero();

        assertThat(reload(rise(2))).isEqualTo("reloaded rise\nreloaded gauge");

        assertThat(riseInAFrame("a")).isEqualTo(20);
        assertThat(handleOf("a").placement().demotedBy()).containsExactly(handleOf("b"));
    }

    @Test
    void whenTheOldVersionCannotStartAgainTheStateWaitsForOneThatCan() throws IOException {
        rise(1).failingAt("restore").writeTo(jar);
        start();

        assertThat(reload(rise(2).failingAt("install"))).contains("planted in install", "neither runs");
        engine.world().level("later").load();
        assertThat(riseInAFrame("b")).isZero();

        assertThat(reload(rise(3))).isEqualTo("reloaded rise");
        assertThat(actor("b").components().get(0).save().get("ticks").asLong()).isEqualTo(3);
        assertThat(List.of("b", "c")).map(this::riseInAFrame).containsOnly(3f);
    }

    @Test
    void aFolderWhoseClassesAreAllGoneIsNotTakenForANewVersion() throws IOException {
        plugin("gauge", "requires=rise").writeTo(folder.resolve("gauge.jar"));
        start();

        plugin("gauge", "requires=rise")
                .without("module-info.class")
                .without("acme/gauge/GaugePlugin.class")
                .without("META-INF/services/dev.detent.plugin.Plugin")
                .writeTo(folder.resolve("gauge.jar"));

        assertThat(reload()).contains("gauge.jar", "has no classes");
    }

    @Test
    void theDependencyOfAResidentPluginAsksForARestart() throws IOException {
        rise(1).describedAs("id=ground").writeTo(jar);
        PluginJar.library("gauge")
                .describedAs("id=mast\nrequires=ground\nresident=true")
                .writeTo(folder.resolve("mast.jar"));
        start();

        assertThat(reload(rise(2).describedAs("id=ground"))).contains("rise.jar", "it is resident; restart");
        assertThat(riseInAFrame("b")).isEqualTo(1);
    }

    @Test
    void theWatcherWaitsForTheWholeFileAndReloadsBetweenTwoFrames() throws Exception {
        List<Reload> reloads = new ArrayList<>();
        builder.watchPlugins(reloads::add);
        start();
        byte[] next = rise(2).bytes();

        try (OutputStream copy = Files.newOutputStream(jar)) {
            copy.write(next, 0, next.length / 2);
            while (reloads.isEmpty()) {
                Thread.sleep(10);
                assertThat(riseInAFrame("b")).isEqualTo(1);
            }
            copy.write(next, next.length / 2, next.length - next.length / 2);
        }
        while (reloads.get(reloads.size() - 1).failure().isPresent()) {
            Thread.sleep(10);
            assertThat(riseInAFrame("b")).isIn(1f, 2f);
        }

        assertThat(reloads.get(0).toString()).contains("rise.jar", "unfinished");
        assertThat(riseInAFrame("b")).isEqualTo(2);
        assertThat(log).containsExactly("rise: stop", "rise: install 2");
    }
}
