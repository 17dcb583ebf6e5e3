package dev.detent.engine.presentation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.detent.plugin.InputException;
import dev.detent.plugin.RunControl;
import dev.detent.tick.TickFailedException;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.world.Actor;
import dev.detent.world.DebugDraw;
import dev.detent.world.DebugView;
import dev.detent.world.Input;
import dev.detent.world.InputFeed;
import dev.detent.world.Key;
import dev.detent.world.Presentation;
import java.util.List;
import java.util.function.Function;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How real time becomes frames and presentations. */
class AdvanceTest extends PresentationFixture {
    @Test
    void framesHaveTheFixedDeltaAndEachCallPresentsOnce() {
        start("'actors': []");
        eachFrame(tick -> log.add("frame " + tick.deltaNanos() / 1_000_000));
        eachPresentation(tick -> log.add("picture " + tick.deltaNanos() / 1_000_000));

        assertThat(List.of(advance(4), advance(7), advance(23))).containsExactly(0, 1, 2);

        assertThat(log).containsExactly("picture 4", "frame 10", "picture 7", "frame 10", "frame 10", "picture 23");
        assertThat(engine.service(Presentation.class).blend()).isCloseTo(0.4f, within(1e-6f));
    }

    @Test
    void atTheDisplaysRateEachCallRunsOneUnblendedFrameOfTheElapsedTime() {
        start("'rate': 'display', 'actors': [{'name': 'a'}]");
        eachFrame(tick -> actor("a").setPosition(x(tick.deltaNanos() / 1e6f)));

        for (int millis : new int[] {3, 40, 7}) {
            assertThat(advance(millis)).isOne();
            assertDrawnAt(actor("a"), millis);
        }
        assertThat(engine.rate()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "59.5", "'60'", "1000001"})
    void aWrongRateIsALocatedError(String rate) {
        assertThatThrownBy(scene("'rate': " + rate)::build)
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("s.json:1:23: ");
    }

    @Test
    void eachPressAndReleaseReachesExactlyOneFrameAndOnePresentation() {
        start("'actors': []");
        Input input = engine.service(Input.class);
        InputFeed feed = engine.service(InputFeed.class);
        Function<String, TickFunction> listener = who -> tick -> {
            if (input.wasPressed(Key.A)) {
                log.add(who + " down");
            }
            if (input.wasReleased(Key.A)) {
                log.add(who + " up");
            }
        };
        eachFrame(listener.apply("frame"));
        eachPresentation(listener.apply("picture"));

        feed.press(Key.A);
        advance(2);
        advance(2);
        feed.release(Key.A);
        advance(2);
        advance(25);
        advance(25);

        assertThat(log).containsExactly("picture down", "picture up", "frame down", "frame up");
    }

    @Test
    void aFrameLearnsNothingOfThePresentations() {
        start("'actors': []");
        Presentation presentation = engine.service(Presentation.class);
        eachFrame(tick -> {
            engine.service(InputFeed.class).moveMouse(5, 5);
            log.add(presentation.blend() + " "
                    + presentation.unseenMouseMotion(new Vector2f()).length());
        });

        advance(3);
        advance(10);

        assertThat(log).containsExactly("1.0 0.0");
    }

    @Test
    void whenFramesTakeLongerThanTheirDeltaTheGameSlowsAndSaysSoOnce() {
        start("'actors': []");

        // Each frame takes twice its delta, which the next call is told.
        int frames = 1;
        for (int call = 0; call < 20; call++) {
            frames = advance(20 * frames);
        }

        assertThat(frames).isEqualTo(10);
        assertThat(warnings).singleElement().asString().contains("the game runs slow");
        assertThat(engine.droppedNanos()).isEqualTo(60_000_000 + 16 * 100_000_000L);
        assertThat(advance(10)).isOne();
    }

    @Test
    void framesThatThrowLeaveNoTimeToCatchUp() {
        start("'actors': []");
        TickHandle failing = plugin.ticks().register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> {
            throw new IllegalStateException("broken");
        });
        for (int call = 0; call < 5; call++) {
            assertThatThrownBy(() -> advance(50)).isInstanceOf(TickFailedException.class);
        }
        failing.unregister();

        assertThat(advance(10)).isOne();
    }

    @Test
    void aFailureInAPresentationWithNoFrameIsThrownOnce() {
        start("'actors': []");
        inNextPresentation(() -> {
            throw new IllegalStateException("broken");
        });

        assertThatThrownBy(() -> advance(1))
                .isInstanceOf(TickFailedException.class)
                .hasMessageContainingAll("test", "broken");
        assertThat(advance(1)).isZero();
    }

    @Test
    void theSpeedChangesHowManyFramesRunAndNotTheirDelta() {
        start("'actors': []");
        eachFrame(tick -> assertThat(tick.deltaNanos()).isEqualTo(10_000_000));

        engine.setSpeed(3);
        assertThat(advance(10)).isEqualTo(3);
        engine.setSpeed(0);
        assertThat(advance(50)).isZero();
        engine.setSpeed(1);
        assertThat(engine.advance(50_000_000, 5)).isEqualTo(2);
        assertThat(advance(0)).isZero();
    }

    @Test
    void runPlaysUntilTheGameQuits() {
        start("'rate': 1000");
        eachFrame(tick -> {
            if (tick.frame() == 5) {
                engine.service(RunControl.class).quit(3);
            }
        });

        engine.run();

        assertThat(engine.frameCount()).isEqualTo(5);
        assertThat(engine.exitCode()).hasValue(3);
    }

    @Test
    void debugDrawingOfAPresentationLastsForThatPresentationAndThatOfAFrameUntilTheNextFrame() {
        start("'actors': []");
        DebugDraw draw = engine.service(DebugDraw.class);
        engine.service(DebugView.class).setEnabled(true);
        inNextFrame(() -> draw.text(0, 0, "frame", 0));
        eachPresentation(tick -> {
            draw.line(x(0), x(1), 0);
            draw.text(0, 0, "picture", 0);
        });

        advance(10);
        advance(1);
        advance(1);

        engine.service(DebugView.class).visit(new DebugView.Visitor() {
            @Override
            public void line(Vector3fc from, Vector3fc to, int rgb) {
                log.add("line");
            }

            @Override
            public void text(int x, int y, String text, int rgb) {
                log.add(text);
            }
        });
        assertThat(log).containsExactly("line", "frame", "picture");
    }

    @Test
    void steadyFramesAndPresentationsAllocateNothing() {
        start("'actors': [{'name': 'a'}]");
        Actor actor = actor("a");
        Vector3f position = new Vector3f();
        Matrix4f matrix = new Matrix4f();
        eachFrame(tick -> actor.setPosition(position.add(1, 0, 0)));
        eachPresentation(tick -> actor.drawnMatrix(matrix));

        assertThat(bytesForEachPresentation()).isZero();
    }
}
