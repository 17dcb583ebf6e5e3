package dev.detent.engine;

import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.tick.FrameMode;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickLevel;
import dev.detent.tick.TickLevels;
import dev.detent.tick.TickSpec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each key of a component's {@code tick} reaches the scheduler. */
class SceneTickTest {
    private final List<String> lines = new ArrayList<>();
    private final Engine.Builder builder = Engine.builder()
            .workers(1)
            .plugin("test", context -> context.publish(TickLogger.Log.class, new TickLogger.Log(lines)));

    /** Runs actors named a, b, c and so on, with these ticks, for four frames of 100 ms. */
    private String play(Consumer<TickControl> setUp, String... ticks) {
        String actors = IntStream.range(0, ticks.length)
                .mapToObj(i ->
                        "{'name': '%c', 'components': [{'type': 'diary', 'tick': {%s}}]}".formatted('a' + i, ticks[i]))
                .collect(Collectors.joining(","));
        String json = ("{'format': 1, 'actors': [" + actors + "]}").replace('\'', '"');
        try (Engine engine = builder.sceneText(json, Path.of("s.json")).build()) {
            setUp.accept(engine.service(TickControl.class));
            engine.runFrames(4, 10);
        }
        return String.join(" ", lines);
    }

    private String play(String... ticks) {
        return play(control -> {}, ticks);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'interval': 0.3  | 1:a 4:a
            'rate': 5        | 1:a 3:a
            'frames': 3      | 1:a 4:a
            'enabled': false | ``
            """)
    void aPeriodSetsTheFramesThatItTicksIn(String tick, String expected) {
        assertThat(play(tick)).isEqualTo(expected);
    }

    @Test
    void spreadFunctionsTakeTurns() {
        String tick = "'interval': 0.2, 'spread': true";

        assertThat(play(tick, tick)).isEqualTo("1:a 2:b 3:a 4:b");
    }

    @Test
    void setsAndPriorityOrderFunctions() {
        assertThat(play("'afterSet': 's'", "'memberOf': ['s']", "'beforeSet': 's'", "'highPriority': true"))
                .startsWith("1:d 1:c 1:b 1:a 2:d");
    }

    @Test
    void anAnyThreadFunctionEndsWhereTheSceneSays() {
        assertThat(play("'anyThread': true, 'endingIn': 'POST_PHYSICS'", "'group': 'END_PHYSICS'"))
                .startsWith("1:b 1:a 2:b");
    }

    @Test
    void onlyAnUnpausedClockRunsWhilePaused() {
        assertThat(play(control -> control.setPaused(true), "", "'clock': 'UNPAUSED'"))
                .isEqualTo("1:b 2:b 3:b 4:b");
    }

    @Test
    void onlyWhatOptsInRunsInViewports() {
        assertThat(play(control -> control.setMode(FrameMode.VIEWPORTS_ONLY), "", "'inViewports': true"))
                .isEqualTo("1:b 2:b 3:b 4:b");
    }

    @Test
    void whatOptsOutIsIdleOnAServer() {
        builder.dedicatedServer(true);

        assertThat(play("", "'notOnServers': true")).isEqualTo("1:a 2:a 3:a 4:a");
    }

    @Test
    void aPluginReachesLevelCollectionsThroughTheTickApi() {
        builder.plugin("menu", context -> {
            TickLevel menu =
                    context.service(TickLevels.class).newCollection("ui").newLevel("menu");
            context.ticks().register(TickSpec.in(PRE_PHYSICS).inLevel(menu), tick -> lines.add("menu"));
        });

        assertThat(play("'group': 'LAST_DEMOTABLE'")).startsWith("1:a menu 2:a");
    }
}
