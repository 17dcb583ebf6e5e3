package dev.detent.engine.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.Binding;
import dev.detent.world.GamepadAxis;
import dev.detent.world.Key;
import dev.detent.world.MouseButton;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The wait for the next control. */
class RebindingTest extends ActionGame {
    @BeforeEach
    void startTheGame() {
        startLogging(builder());
    }

    @Test
    void theNextPressReplacesABindingAndKeepsItsScale() {
        bindings.rebind(0, "walk", 1);
        input.moveMouse(50, 50);
        input.moveAxis(0, GamepadAxis.LEFT_X, 0.22f);
        frame();
        assertThat(bindings.isWaiting()).isTrue();
        assertThat(List.of(first.motion("turn"), first.axis("walk"))).containsOnly(0f);

        input.moveAxis(0, GamepadAxis.LEFT_X, 0);
        tap(MouseButton.RIGHT);
        frame();
        assertThat(bindings.isWaiting()).isFalse();

        input.press(MouseButton.RIGHT);
        frame();
        assertThat(first.axis("walk")).isEqualTo(-1);
        assertThat(bindings.of(0, "walk"))
                .map(Binding::toString)
                .containsExactly("key.D", "-mouse.RIGHT", "gamepad.LEFT_X");
    }

    @Test
    void thePressThatStartsTheWaitIsNotTheAnswerAndDoesNotCountAgain() {
        input.press(Key.ENTER);
        present();
        bindings.rebind(0, "jump", 0);
        frame();
        assertThat(bindings.isWaiting()).isTrue();

        tap(Key.J);
        frame();
        frame();

        assertThat(bindings.of(0, "jump").get(0)).isEqualTo(Binding.of("key.J"));
        assertThat(inFrames).isEmpty();
        assertThat(inPresentations).containsExactly("+confirm", "-confirm");
    }

    @ParameterizedTest
    @CsvSource({"J, true", "J, false", "ESCAPE, true", "ESCAPE, false", "ENTER, false"})
    void thePressThatEndsTheWaitTriggersNothingAndTheNextOneDoes(Key key, boolean frameFirst) {
        bindings.rebind(0, "jump", 0);
        input.press(key);
        if (!frameFirst) {
            present();
        }
        frame();
        frame();
        assertThat(bindings.isWaiting()).isFalse();
        assertThat(inFrames).isEqualTo(inPresentations).isEmpty();
        assertThat(bindings.of(0, "jump").get(0).label()).isEqualTo(key == Key.ESCAPE ? "SPACE" : key.name());

        input.release(key);
        input.press(key);
        frame();
        assertThat(inFrames).isEqualTo(inPresentations).contains(key == Key.ESCAPE ? "+menu" : "+jump");
    }

    @Test
    void aTurnOfTheWheelThatEndsTheWaitReachesNoFrame() {
        bindings.rebind(0, "jump", 3);
        input.scroll(0, 1);
        present();
        frame();
        assertThat(inFrames).isEqualTo(inPresentations).isEmpty();

        input.scroll(0, 1);
        frame();
        assertThat(inFrames).containsExactly("+jump", "-jump", "+next", "-next");
    }

    @Test
    void aWholeStickIsReplacedOnlyByAnotherWhichCountsOnceItHasBeenLetGo() {
        bindings.rebind(0, "walk", 2);
        tap(Key.J);
        input.moveAxis(1, GamepadAxis.RIGHT_X, 1);
        frame();
        assertThat(bindings.isWaiting()).isTrue();

        List<Float> walks = new ArrayList<>();
        for (float position : new float[] {-1, -1, -0.4f, 0, -1}) {
            input.moveAxis(0, GamepadAxis.RIGHT_X, position);
            frame();
            walks.add(first.axis("walk"));
        }

        assertThat(walks).containsExactly(0f, 0f, 0f, 0f, -1f);
        assertThat(bindings.of(0, "walk").get(2))
                .isEqualTo(Binding.of("gamepad.RIGHT_X").withDeadZone(0.2f));
    }

    @Test
    void cancellingChangesNothing() {
        List<Binding> before = bindings.of(0, "jump");
        bindings.rebind(0, "jump", 0);
        bindings.cancel();
        tap(Key.K);
        frame();

        assertThat(bindings.of(0, "jump")).isEqualTo(before);
        assertThat(inFrames).containsExactly("+jump", "-jump");
    }

    @Test
    void aChangeIsOnePlayersAndAResetUndoesIt() {
        List<Binding> ofFirst = bindings.of(0, "walk");
        List<Binding> ofSecond = bindings.of(1, "walk");
        bindings.set(1, "walk", List.of());
        input.press(Key.RIGHT);
        frame();
        assertThat(player(1).axis("walk")).isZero();
        assertThat(bindings.of(0, "walk")).isEqualTo(ofFirst);

        bindings.reset(1);
        frame();
        assertThat(bindings.of(1, "walk")).isEqualTo(ofSecond);
        assertThat(player(1).axis("walk")).isEqualTo(1);
    }

    @Test
    void whatNoPressCanReplaceIsRefused() {
        assertThat(bindings.of(0, "turn")).map(Binding::isRebindable).containsExactly(false, true);
        assertThatThrownBy(() -> bindings.rebind(0, "turn", 0)).hasMessageContaining("mouse.X");
        assertThatThrownBy(() -> bindings.rebind(0, "jump", 4)).hasMessageContaining("no index 4");
        assertThatThrownBy(() -> bindings.rebind(0, "aim", 0)).hasMessageContaining("is a point");
        assertThat(bindings.isWaiting()).isFalse();
    }

    @Test
    void aFrameCannotDependOnTheBindings() {
        start(builder()
                .plugin(
                        "game",
                        context -> context.ticks()
                                .register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> bindings.of(0, "jump"))));

        assertThatThrownBy(this::frame).rootCause().hasMessageContaining("A frame cannot use Bindings");
        assertThat(bindings.of(0, "jump")).isNotEmpty();
    }
}
