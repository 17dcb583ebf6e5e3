package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.fixture.Javac;
import dev.detent.plugin.Plugin;
import dev.detent.render.Rendering;
import dev.detent.testkit.DetentExtension;
import dev.detent.testkit.EngineSetup;
import dev.detent.testkit.Engines;
import dev.detent.testkit.TestEngine;
import dev.detent.world.Actor;
import dev.detent.world.Binding;
import dev.detent.world.Bindings;
import dev.detent.world.Component;
import dev.detent.world.ComponentTypes;
import dev.detent.world.Key;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Runs the very text of the manual's recipes. */
@ExtendWith(DetentExtension.class)
class ManualRecipesTest {
    private static final Pattern RECIPE = Pattern.compile("(?ms)^```java\\R(.*?^public final class (\\w+).*?)^```");

    private static URLClassLoader recipes;

    @TempDir
    Path folder;

    @BeforeAll
    static void compile(@TempDir Path classes) throws IOException {
        List<Path> sources = new ArrayList<>();
        Matcher recipe = RECIPE.matcher(Files.readString(Outcome.ROOT.resolve("sdk-docs/recipes.md")));
        while (recipe.find()) {
            sources.add(Files.writeString(classes.resolve(recipe.group(2) + ".java"), recipe.group(1)));
        }
        Javac.compile(classes, "--class-path", System.getProperty("java.class.path"), sources.toArray(Path[]::new));
        recipes = new URLClassLoader(new URL[] {classes.toUri().toURL()}, ManualRecipesTest.class.getClassLoader());
    }

    @AfterAll
    static void close() throws IOException {
        recipes.close();
    }

    @Test
    void theTurretFacesTheGroundUnderTheCursorAndDoesSoInAReplayOfAnotherSize(Engines engines) throws Exception {
        String actors = """
                {'name': 'turret', 'position': [3, 0, 4]},
                {'name': 'eye', 'position': [0, 10, 10], 'components': [{'type': 'camera', 'lookAt': [0, 0, 0]}]}""";
        TestEngine game = setup(engines, "MouseAim", actors)
                .record(folder.resolve("aim.rec"))
                .start();
        game.step(1);
        Vector2f pixel = game.engine()
                .service(Rendering.class)
                .screenPoint(new Vector3f(-1, 0, 1))
                .orElseThrow();

        game.input().placeCursor(pixel.x, pixel.y);
        game.step(2);
        assertThat(ahead(game).distance(-0.8f, 0, -0.6f)).isLessThan(1e-3f);
        game.engine().close();

        TestEngine replay = setup(engines, "MouseAim", actors)
                .setting("render", "width", "300")
                .replay(folder.resolve("aim.rec"))
                .start()
                .replayToEnd();
        assertThat(ahead(replay).distance(-0.8f, 0, -0.6f)).isLessThan(1e-3f);
    }

    @Test
    void theNearestItemIsCarriedAndFallsWhenItIsDropped(Engines engines) throws Exception {
        TestEngine game = setup(engines, "Carrying", """
                {'name': 'floor', 'position': [0, -1, 0],
                 'components': [{'type': 'body', 'motion': 'static', 'box': [99, 2, 99]}]},
                {'name': 'far', 'position': [-1.2, 0.2, 0], 'components': [{'type': 'body', 'box': [0.4, 0.4, 0.4]}]},
                {'name': 'near', 'position': [0.9, 0.2, 0], 'components': [{'type': 'body', 'box': [0.4, 0.4, 0.4]}]},
                {'name': 'hero', 'position': [0, 1, 0],
                 'components': [{'type': 'character'}, {'type': 'player'}, {'type': 'carrier'}]}""").start();
        game.step(20);

        tap(game, Key.E);
        game.input().press(Key.D);
        game.step(60).input().releaseAll();
        game.step(2);
        assertThat(game.position("hero").x()).isCloseTo(4, within(0.1f));
        assertThat(game.position("near").distance(new Vector3f(0, 0.5f, -1).add(game.position("hero"))))
                .isLessThan(0.02f);

        tap(game, Key.E);
        game.step(150);
        assertThat(game.actor("near").parent()).isEmpty();
        assertThat(game.position("near").y()).isCloseTo(0.2f, within(0.02f));
        assertThat(game.position("near").z()).isLessThan(-2);
        assertThat(game.position("far").x()).isCloseTo(-1.2f, within(0.02f));
    }

    @Test
    void aFireTakesItsDamageAndGoesOut(Engines engines) throws Exception {
        TestEngine game = setup(engines, "Fire", """
                {'name': 'tree', 'components': [
                  {'type': 'health'}, {'type': 'burning', 'damagePerSecond': 5}]}""").start();
        Component health = (Component) game.component("tree", recipes.loadClass("Health"));
        Field points = health.getClass().getDeclaredField("points");
        points.setAccessible(true);
        game.step(60);
        assertThat(points.getFloat(health)).isCloseTo(95, within(0.01f));

        recipes.loadClass("Fire")
                .getMethod("ignite", ComponentTypes.class, Actor.class)
                .invoke(null, game.engine().service(ComponentTypes.class), game.actor("tree"));
        game.step(200);

        assertThat(points.getFloat(health)).isCloseTo(75, within(0.01f));
        assertThat(game.actor("tree").findComponent(recipes.loadClass("Burning")))
                .isEmpty();
    }

    @Test
    void theMenuRebindsTheChosenControlAndIgnoresTheAnswer(Engines engines) throws Exception {
        TestEngine game = setup(engines, "ControlsMenu", """
                {'name': 'hero', 'components': [{'type': 'character'}, {'type': 'player'}]}""").start();

        Stream.of(Key.F1, Key.DOWN, Key.ENTER, Key.DOWN, Key.ENTER, Key.J).forEach(key -> tap(game, key));

        assertThat(game.engine().service(Bindings.class).of(0, "moveRight"))
                .map(Binding::toString)
                .containsExactly("key.D", "-key.J", "gamepad.LEFT_X");
    }

    private static EngineSetup setup(Engines engines, String recipe, String actors)
            throws ReflectiveOperationException {
        return engines.sceneText(("{'format': 1, 'actors': [" + actors + "]}").replace('\'', '"'))
                .only("gameplay", "physics.ode")
                .plugin("recipe", (Plugin)
                        recipes.loadClass(recipe).getConstructor().newInstance());
    }

    private static void tap(TestEngine game, Key key) {
        game.input().press(key);
        game.input().release(key);
        game.step(1);
    }

    private static Vector3f ahead(TestEngine game) {
        return new Vector3f(0, 0, -1).rotate(game.actor("turret").rotation(new Quaternionf()));
    }
}
