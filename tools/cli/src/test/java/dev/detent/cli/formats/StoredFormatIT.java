package dev.detent.cli.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.cli.link.plan.RuntimeManifest;
import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.render.Appearance;
import dev.detent.world.Actions;
import dev.detent.world.Actor;
import dev.detent.world.Binding;
import dev.detent.world.Bindings;
import dev.detent.world.ComponentType;
import dev.detent.world.GamepadAxis;
import dev.detent.world.InputFeed;
import dev.detent.world.Key;
import dev.detent.world.Presentation;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The stored files open, and mean the same however they were saved and wherever they are read. */
class StoredFormatIT {
    @TempDir
    Path folder;

    private static String hashOf(Path scene) {
        try (Engine engine = StoredSampleFiles.engine().scene(scene).build()) {
            engine.runFrames(5, 60);
            return engine.stateHash();
        }
    }

    private static Vector3f position(Engine engine, String actor) {
        return engine.world().findActor(actor).orElseThrow().position(new Vector3f());
    }

    @Test
    void theSceneOfFormatOneOpens() {
        try (Engine engine =
                StoredSampleFiles.engine().scene(StoredSampleFiles.SCENE).build()) {
            assertThat(engine.world().actors()).hasSize(17);
            assertThat(position(engine, "fence.1/top")).isEqualTo(new Vector3f(13, 2, 0));
            assertThat(position(engine, "café")).isEqualTo(new Vector3f(0, 2.5f, -5));

            engine.world().level("cellar").load();
            engine.runFrames(2, 60);

            assertThat(engine.world().actors()).map(Actor::name).contains("barrel", "gun/spawner.0");
        }
    }

    @Test
    void theSceneOfAnyThreadFunctionsOpens() {
        try (Engine engine = StoredSampleFiles.engine()
                .provider(ComponentType.class, new AnyThreadComponentType())
                .scene(StoredSampleFiles.THREADS)
                .build()) {
            engine.runFrames(2, 60);

            assertThat(engine.world().actors()).map(Actor::name).contains("guard.1", "nest/spawner.0");
        }
    }

    @Test
    void theBindingsOfAGameAndOfAUserOpen() {
        try (Engine engine = StoredSampleFiles.engine()
                .scene(StoredSampleFiles.ACTIONS)
                .userFolder(StoredSampleFiles.USER_BINDINGS.getParent())
                .build()) {
            InputFeed feed = engine.service(InputFeed.class);
            feed.press(Key.J);
            feed.press(Key.LEFT);
            feed.moveMouse(8, 0);
            feed.moveAxis(2, GamepadAxis.RIGHT_TRIGGER, 1);
            engine.runFrames(10, 60);

            Actions actions = engine.service(Actions.class);
            assertThat(actions.player(0).isDown("fire")).isTrue();
            assertThat(actions.player(1).isDown("fire")).isTrue();
            assertThat(engine.service(Bindings.class).of(0, "turn"))
                    .containsExactly(
                            Binding.of("mouse.X").withScale(-0.005f),
                            Binding.of("gamepad.RIGHT_X").withScale(-2).withDeadZone(0.3f));
            assertThat(position(engine, "first").x).isZero();
            assertThat(position(engine, "second").x).isLessThan(1.5f);
        }
    }

    @Test
    void theSceneWithSpringsAndLocksOpensAndItsSignBreaksOff() {
        try (Engine engine =
                StoredSampleFiles.engine().scene(StoredSampleFiles.MACHINES).build()) {
            engine.runFrames(30, 60);

            assertThat(position(engine, "sign").y).isLessThan(-1);
            assertThat(position(engine, "drum").y).isBetween(-0.4f, 0f);
        }
    }

    @Test
    void theSceneWithACosmeticActorOpens() {
        try (Engine engine =
                StoredSampleFiles.engine().scene(StoredSampleFiles.PRESENTATION).build()) {
            engine.runFrames(2, 60);

            assertThat(engine.rate()).isEmpty();
            assertThat(engine.world().actors()).map(Actor::name).containsExactly("pole");
            assertThat(engine.service(Presentation.class).cosmeticWorld().actors())
                    .map(Actor::name)
                    .containsExactly("flag");
        }
    }

    @Test
    void theSceneWithTerrainCamerasAndOverridesOpens() {
        try (Engine engine =
                StoredSampleFiles.engine().scene(StoredSampleFiles.VIEWS).build()) {
            engine.runFrames(2, 60);

            assertThat(engine.world().actors()).map(Actor::name).contains("hill", "lamp", "eye", "map");
        }
    }

    @Test
    void theSceneWithAHiddenPartOpens() {
        try (Engine engine =
                StoredSampleFiles.engine().scene(StoredSampleFiles.PARTS).build()) {
            Actor lamp = engine.world().findActor("lamp").orElseThrow();

            assertThat(lamp.component(Appearance.class).isPartVisible("shade")).isFalse();
        }
    }

    @Test
    void theManifestOfFormatOneOpens() {
        RuntimeManifest manifest = RuntimeManifest.read(StoredSampleFiles.MANIFEST);

        assertThat(manifest.name().asString()).isEqualTo("every-key");
        assertThat(manifest.with()).map(Data::asString).containsExactly("ode", "software", "gameplay");
        assertThat(manifest.scene().asPath()).isEqualTo(StoredSampleFiles.SCENE);
        assertThat(manifest.assets().get(0).asPath()).isRegularFile();
    }

    @ParameterizedTest
    @CsvSource({"tr-TR, UTF-16LE", "de-DE, UTF-16BE", "ar-EG, UTF-8"})
    void anyLocaleEncodingAndFormOfAccentsGivesTheSameState(String locale, String charset) throws IOException {
        Files.createFile(Files.createDirectory(folder.resolve("models")).resolve("tetra.gltf"));
        String text = Normalizer.normalize(Files.readString(StoredSampleFiles.SCENE), Normalizer.Form.NFD)
                .replace("\n", "\r\n")
                .replace("\"hinge\"", "\"HINGE\"");
        Path saved = Files.writeString(folder.resolve("scene.json"), "\uFEFF" + text, Charset.forName(charset));
        String expected = hashOf(StoredSampleFiles.SCENE);
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(locale));
        try {
            assertThat(hashOf(saved)).isEqualTo(expected);
            assertThatThrownBy(() -> StoredSampleFiles.load("'timeDilation': -1.5"))
                    .hasMessage("s.json:1:31: \"timeDilation\" must be from 0 to 1000000, but is -1.5");
        } finally {
            Locale.setDefault(usual);
        }
    }
}
