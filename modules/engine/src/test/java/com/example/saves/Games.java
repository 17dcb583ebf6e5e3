package com.example.saves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.engine.Engine;
import dev.detent.engine.SavedGame;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.state.walk.StateListing;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentTypes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Builds the engines of these tests, and compares a loaded run with an unbroken one. */
final class Games {
    static final String ONE_ACTOR =
            "{ 'format': 1, 'actors': [ { 'name': 'a', 'components': [ { 'type': 'it' } ] } ] }";

    private Games() {}

    static Engine.Builder builder(String scene, Plugin plugin) {
        return Engine.builder()
                .workers(0)
                .plugin("game", plugin)
                .sceneText(scene.replace('\'', '"'), Path.of("scene.json"));
    }

    /** A game whose one actor has one component. */
    static <C extends Component> Supplier<Engine> withComponent(Class<C> type, Function<ComponentContext, C> factory) {
        return () -> builder(ONE_ACTOR, new OneType<>(type, factory)).build();
    }

    static <C> C component(Engine engine, Class<C> type) {
        return engine.world().actor("a").component(type);
    }

    static SavedGame throughFile(SavedGame saved) {
        try {
            Path file = Files.createTempFile("detent", ".save");
            try {
                saved.write(file);
                return SavedGame.read(file);
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Saves after some frames, and loads into a new engine and into one that has run on. Both must then have the
     * unbroken run's digests, and so must a save of the loaded game.
     *
     * @param check gets each engine straight after its load
     */
    static void assertGoesOn(Supplier<Engine> game, int frames, Consumer<Engine> check) {
        try (Engine unbroken = game.get();
                Engine fresh = game.get();
                Engine second = game.get()) {
            unbroken.runFrames(frames, 60);
            String before = unbroken.digest();
            SavedGame saved = throughFile(unbroken.save());
            assertThat(unbroken.digest()).isEqualTo(before);
            List<StateListing> expected = run(unbroken);

            fresh.load(saved);
            second.load(throughFile(fresh.save()));
            unbroken.load(saved);

            for (Engine loaded : List.of(fresh, second, unbroken)) {
                check.accept(loaded);
                List<StateListing> actual = run(loaded);
                for (int i = 0; i < expected.size(); i++) {
                    assertThat(expected.get(i).differencesTo(actual.get(i)))
                            .as("%d frames after the load", i)
                            .isEmpty();
                }
            }
        }
    }

    private static List<StateListing> run(Engine engine) {
        List<StateListing> states =
                new ArrayList<>(List.of(engine.stateForComparing().list()));
        for (int i = 0; i < 20; i++) {
            engine.runFrames(1, 60);
            states.add(engine.stateForComparing().list());
        }
        return states;
    }

    private static final class OneType<C extends Component> implements Plugin {
        private final transient Class<C> type;
        private final transient Function<ComponentContext, C> factory;

        OneType(Class<C> type, Function<ComponentContext, C> factory) {
            this.type = type;
            this.factory = factory;
        }

        @Override
        public void install(PluginContext context) {
            context.service(ComponentTypes.class).add("it", type, factory);
        }
    }
}
