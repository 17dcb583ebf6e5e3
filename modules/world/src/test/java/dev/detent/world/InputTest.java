package dev.detent.world;

import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.detent.tick.TickSpec;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InputTest extends WorldFixture {
    private Input input;
    private InputFeed feed;

    @BeforeEach
    void findServices() {
        input = host.input().input();
        feed = host.input();
    }

    @Test
    void aHeldKeyHasOnePressEdgeAndOneReleaseEdge() {
        feed.press(Key.W);
        assertThat(nextFrameOf(Key.W)).isEqualTo("down pressed");
        feed.press(Key.W);
        assertThat(nextFrameOf(Key.W)).isEqualTo("down");
        feed.release(Key.W);
        assertThat(nextFrameOf(Key.W)).isEqualTo("up released");
        feed.release(Key.W);
        assertThat(nextFrameOf(Key.W)).isEqualTo("up");
    }

    @Test
    void aTapBetweenTwoFramesShowsBothEdges() {
        tap(MouseButton.LEFT);

        assertThat(nextFrameOf(MouseButton.LEFT)).isEqualTo("up pressed released");
        assertThat(input.wasPressed(Key.A) || input.wasPressed(Key.LEFT)).isFalse();
    }

    @Test
    void lettingGoAndPressingAgainBetweenTwoFramesShowsBothEdges() {
        feed.press(Key.A);
        frame();
        feed.release(Key.A);
        feed.press(Key.A);

        assertThat(nextFrameOf(Key.A)).isEqualTo("down pressed released");
    }

    @Test
    void theCountsLoseNoTapOfAnotherThread() throws InterruptedException {
        Thread player = new Thread(() -> IntStream.range(0, 10_000).forEach(i -> tap(Key.SPACE)));
        player.start();
        while (player.isAlive()) {
            frame();
        }
        player.join();
        frame();

        assertThat(input.pressCount(Key.SPACE)).isEqualTo(10_000);
        assertThat(input.releaseCount(Key.SPACE)).isEqualTo(10_000);
    }

    @Test
    void whatIsFedDuringAFrameReachesAllFunctionsInTheNext() {
        once(TickSpec.in(PRE_PHYSICS), () -> feed.press(Key.E));
        scheduler.register(TickSpec.in(POST_PHYSICS), tick -> log.add(describe(Key.E)));
        scheduler.register(TickSpec.in(POST_PHYSICS).anyThread(), tick -> log.add(describe(Key.E)));

        assertThat(frame()).containsExactly("up", "up");
        assertThat(frame()).containsExactly("down pressed", "down pressed");
    }

    @Test
    void losingTheFocusReleasesWhatIsHeldAndNothingElse() {
        feed.press(Key.W);
        frame();
        feed.releaseAll();

        assertThat(nextFrameOf(Key.W)).isEqualTo("up released");
        assertThat(describe(Key.S)).isEqualTo("up");
    }

    @Test
    void motionScrollAndTextAddUpForOneFrameAndTheCursorStays() {
        for (int i = 1; i <= 2; i++) {
            feed.placeCursor(10 * i, 20);
            feed.moveMouse(3, -1);
            feed.scroll(0, 1);
            feed.type("é");
        }
        frame();
        assertThat(input.mouseMotion(new Vector2f())).isEqualTo(new Vector2f(6, -2));
        assertThat(input.scroll(new Vector2f())).isEqualTo(new Vector2f(0, 2));
        assertThat(input.typedText()).isEqualTo("éé");

        frame();
        assertThat(input.mouseMotion(new Vector2f())).isEqualTo(new Vector2f());
        assertThat(input.scroll(new Vector2f())).isEqualTo(new Vector2f());
        assertThat(input.typedText()).isEmpty();
        assertThat(input.cursor(new Vector2f())).isEqualTo(new Vector2f(20, 20));
    }

    @Test
    void anUnpluggedGamepadReleasesItsButtonsAndComesToRest() {
        Gamepad pad = input.gamepad(1);
        feed.press(1, GamepadButton.A);
        feed.moveAxis(1, GamepadAxis.LEFT_X, -3);
        feed.moveAxis(1, GamepadAxis.LEFT_TRIGGER, -1);
        frame();
        assertThat(pad.isConnected() && pad.wasPressed(GamepadButton.A)).isTrue();
        assertThat(pad.axis(GamepadAxis.LEFT_X)).isEqualTo(-1);
        assertThat(pad.axis(GamepadAxis.LEFT_TRIGGER)).isZero();
        assertThat(input.gamepad(0).isConnected()).isFalse();

        feed.disconnect(1);
        frame();
        assertThat(pad.isConnected()).isFalse();
        assertThat(pad.wasReleased(GamepadButton.A)).isTrue();
        assertThat(pad.axis(GamepadAxis.LEFT_X)).isZero();
    }

    @Test
    void badEventsAreRefusedWhereTheyAreFed() {
        assertThatIllegalArgumentException().isThrownBy(() -> feed.moveMouse(0, Float.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> feed.disconnect(Input.GAMEPADS));
    }

    private void tap(Button button) {
        feed.press(button);
        feed.release(button);
    }

    private String nextFrameOf(Button button) {
        frame();
        return describe(button);
    }

    private String describe(Button button) {
        return (input.isDown(button) ? "down" : "up")
                + (input.wasPressed(button) ? " pressed" : "")
                + (input.wasReleased(button) ? " released" : "");
    }
}
