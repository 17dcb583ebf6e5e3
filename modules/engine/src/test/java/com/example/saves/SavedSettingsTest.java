package com.example.saves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentTypes;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class SavedSettingsTest {
    private static final String WEATHER = """
            {'format': 1,
             'plugins': {'game': {'wind': [1, 2, 3], 'mixes': [{'volume': 4, 'fade': 2}], 'music': 'a.ogg'}}}""";

    record Settings(int volume) {}

    static final class Speaker implements Component {
        Settings settings;
    }

    static final class Game implements Plugin {
        Settings settings;
        int copied;
        int captured;

        @Override
        public void install(PluginContext context) {
            Settings read = context.settings(Settings.class);
            settings = context.settings(Settings.class);
            copied = read.volume();
            context.publish(Settings.class, read);
            context.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> captured = read.volume());
            context.service(ComponentTypes.class).add("it", Speaker.class, own -> new Speaker());
        }
    }

    record Nested(Vector3fc wind, List<Mix> mixes, Path music) {}

    record Mix(int volume, Duration fade) {}

    static final class Weather implements Plugin {
        final List<Object> held = new ArrayList<>();

        @Override
        public void install(PluginContext context) {
            Nested read = context.settings(Nested.class);
            held.addAll(List.of(read, read.wind(), read.mixes(), read.mixes().get(0)));
        }
    }

    static final class LateReader implements Plugin {
        Settings settings;

        @Override
        public void install(PluginContext context) {
            context.ticks()
                    .register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> settings = context.settings(Settings.class));
        }
    }

    @Test
    void aRecordThatIsFirstReadInAFrameLoadsInANewEngine() {
        Games.assertGoesOn(
                () -> Games.builder("{'format': 1, 'plugins': {'game': {'volume': 3}}}", new LateReader())
                        .onWarning(unread -> {})
                        .build(),
                2,
                engine -> {});
    }

    @Test
    void thisRunsSettingsRecordWinsWhereverItIsHeldAndCopiedValuesStayAsSaved() {
        Game later = new Game();
        try (Engine first = start(new Game(), 9);
                Engine second = start(later, 2)) {
            Games.component(first, Speaker.class).settings = first.service(Settings.class);
            second.load(Games.throughFile(first.save()));
            second.runFrames(1, 60);

            assertThat(List.of(
                            later.settings,
                            second.service(Settings.class),
                            Games.component(second, Speaker.class).settings))
                    .containsOnly(new Settings(2));
            assertThat(later.captured).isEqualTo(2);
            assertThat(later.copied).isEqualTo(9);
        }
    }

    @Test
    void aSavedPartOfTheSettingsDoesNotChangeThisRunsRecord() {
        Weather later = new Weather();
        try (Engine first = Games.builder(WEATHER, new Weather()).build();
                Engine second =
                        Games.builder(WEATHER.replace("[1,", "[7,"), later).build()) {
            second.load(first.save());

            assertThat(((Nested) later.held.get(0)).wind().x()).isEqualTo(7);
            assertThat(((Vector3fc) later.held.get(1)).x()).isEqualTo(1);
        }
    }

    @Test
    void partsOfTheSettingsThatTheGameHoldsTooLoadExactly() {
        Games.assertGoesOn(() -> Games.builder(WEATHER, new Weather()).build(), 2, engine -> {});
    }

    private static Engine start(Game game, int volume) {
        return Games.builder(Games.ONE_ACTOR, game)
                .setting("game", "volume", Data.of(volume))
                .build();
    }
}
