package dev.detent.engine.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.engine.Engine;
import dev.detent.fixture.PluginJar;
import dev.detent.tick.TickGroup;
import dev.detent.world.Component;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reloads a plugin that adds its types in {@code install}, and makes a component from settings in code. */
@Tag("jdk")
class DeclaredTypeReloadTest {
    private static final String SCENE = """
            { "format": 1, "plugins": { "fire": { "fuel": 3 } }, "actors": [
              { "name": "log", "components": [ { "type": "burning", "damage": 2 } ] },
              { "name": "hand", "components": [ { "type": "torch" } ] } ] }""";

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();
    private final Map<String, TickGroup> groups = new HashMap<>();
    private Engine engine;
    private int version;

    @BeforeEach
    void start() throws IOException {
        fire().writeTo(folder.resolve("fire.jar"));
        engine = Engine.builder()
                .workers(0)
                .sceneText(SCENE, Path.of("s.json"))
                .pluginPath(folder)
                .onTick(tick -> groups.put(tick.self().name(), tick.group()))
                .onWarning(warnings::add)
                .build();
        engine.runFrames(4, 60);
        engine.digest();
    }

    @AfterEach
    void close() {
        engine.close();
    }

    private PluginJar fire() {
        return PluginJar.plugin("fire", "version=" + ++version);
    }

    private String reload(PluginJar build) throws IOException {
        build.writeTo(folder.resolve("fire.jar"));
        return engine.reloadPlugins().toString();
    }

    private Component burning(String actor) {
        return engine.world().actor(actor).componentsByName().get("burning");
    }

    private String settingsOf(String actor) {
        return burning(actor).save().get("settings").asString();
    }

    @Test
    void componentsFromTheSceneAndFromCodeKeepTheirSettingsAndStateAndTheOldClassesAreUnloaded() throws IOException {
        assertThat(settingsOf("hand")).contains("damage=7.1, lasts=PT1.1S, flame=PALE_BLUE, sparks=[Spark[weight=4]]");
        for (int i = 0; i < 2; i++) {
            String hash = engine.stateHash();
            WeakReference<ClassLoader> old =
                    new WeakReference<>(burning("hand").getClass().getClassLoader());

            assertThat(reload(fire())).isEqualTo("[reloaded fire]");

            assertThat(engine.stateHash()).isEqualTo(hash);
            engine.runFrames(2, 60);
            PluginJar.assertCollected(old);
        }
        assertThat(warnings).containsOnly("fire: Tuning[fuel=3, wet=false]");
    }

    @Test
    void aNewDefaultReachesTheSceneButNotSettingsFromCode() throws IOException {
        reload(fire().replacing("2.5", "9.5"));

        assertThat(settingsOf("log")).contains("lasts=PT9.5S");
        assertThat(settingsOf("hand")).contains("lasts=PT1.1S");
    }

    @Test
    void aNewDefaultTickReachesComponentsFromCodeToo() throws IOException {
        reload(fire().replacing("PRE_PHYSICS", "POST_PHYSICS"));
        engine.runFrames(1, 60);

        assertThat(groups).containsEntry("hand/burning", TickGroup.POST_PHYSICS);
    }

    @Test
    void settingsFromCodeLoseADroppedKeyAndGetTheDefaultOfANewOne() throws IOException {
        reload(renaming(renaming(fire(), "weight", "length"), "lasts", "burns"));

        assertThat(settingsOf("hand")).contains("damage=7.1, burns=PT2.5S", "Spark[length=1]");
    }

    @Test
    void aComponentWhoseSettingsTheNewRecordRefusesIsRemovedWithAWarning() throws IOException {
        reload(fire().replacing("PALE_BLUE", "DEEP_BLUE"));

        assertThat(burning("hand")).isNull();
        assertThat(warnings).anyMatch(warning -> warning.startsWith("the reload removed 1 of component \"burning\""));
    }

    @Test
    void aVersionWithABadRecordIsRolledBack() throws IOException {
        String hash = engine.stateHash();

        assertThat(reload(fire().replacing("2.5", "-1"))).contains("not reloaded", "The key \"lasts\"");

        assertThat(engine.stateHash()).isEqualTo(hash);
    }

    /** A record's class file has each key's name once by itself, and once in the list for its toString. */
    private static PluginJar renaming(PluginJar jar, String key, String newKey) {
        String all = "damage;lasts;flame;sparks;lean;sound";
        return jar.replacing(key, newKey).replacing(all, all.replace(key, newKey));
    }
}
