package dev.detent.engine.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.detent.plugin.Data;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.ActionKind;
import dev.detent.world.Actions;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import dev.detent.world.GamepadAxis;
import dev.detent.world.GamepadButton;
import dev.detent.world.Input;
import dev.detent.world.Key;
import dev.detent.world.PlayerActions;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How controls and the feed become the values of actions. */
class ActionsTest extends ActionGame {
    @Test
    void everyTapBetweenTwoFramesCounts() {
        start(builder());
        tap(Key.SPACE);
        tap(Key.SPACE);
        frame();

        assertThat(List.of(first.wasPressed("jump"), first.wasReleased("jump"), first.isDown("jump")))
                .containsExactly(true, true, false);
        assertThat(List.of(first.pressCount("jump"), first.releaseCount("jump")))
                .containsExactly(2L, 2L);
    }

    @Test
    void eachEdgeReachesExactlyOneFrameAndOnePresentation() {
        startLogging(builder());
        input.press(Key.SPACE);
        present();
        present();
        assertThat(inFrames).isEmpty();
        assertThat(engine.advance(50_000_000)).isGreaterThan(1);
        input.release(Key.SPACE);
        assertThat(engine.advance(50_000_000)).isGreaterThan(1);
        present();

        assertThat(inFrames).isEqualTo(inPresentations).containsExactly("+jump", "-jump");
    }

    @Test
    void controlsThatOverlapMakeOnePress() {
        startLogging(builder());
        input.press(Key.SPACE);
        input.press(0, GamepadButton.A);
        frame();
        tap(Key.K);
        input.release(Key.SPACE);
        frame();
        assertThat(inFrames).containsExactly("+jump");

        input.release(0, GamepadButton.A);
        frame();
        assertThat(inFrames).containsExactly("+jump", "-jump");
        assertThat(first.pressCount("jump")).isOne();
    }

    @Test
    void halfAStickAndHalfTheWheelPressButtons() {
        startLogging(builder());
        for (float position : new float[] {1, -0.4f, -0.5f, -1, 0}) {
            input.moveAxis(0, GamepadAxis.LEFT_Y, position);
            frame();
            assertThat(first.isDown("duck")).isEqualTo(position <= -0.5f);
        }
        input.scroll(0, -1);
        frame();
        input.scroll(0, 0.1f);
        frame();
        frame();

        assertThat(inFrames).containsExactly("+duck", "-duck", "+next", "-next");
    }

    @Test
    void anAxisIsTheClampedSumOfItsControlsAndATapCountsForOneFrame() {
        start(builder());
        tap(Key.A);
        frame();
        assertThat(first.axis("walk")).isEqualTo(-1);
        frame();
        assertThat(first.axis("walk")).isZero();

        input.press(Key.D);
        input.moveAxis(0, GamepadAxis.LEFT_X, 1);
        frame();
        assertThat(first.axis("walk")).isEqualTo(1);
        input.moveAxis(0, GamepadAxis.LEFT_X, -1);
        frame();
        assertThat(first.axis("walk")).isZero();
    }

    @ParameterizedTest
    @CsvSource({"0.2, 0, 0", "-0.1, 0, 0.1", "0.6, 0.5, 0", "-0.6, -0.5, 0.6", "-1, -1, 1"})
    void aStickRisesEvenlyFromItsDeadZoneAndHalfOfOneIsPositive(float position, float whole, float half) {
        start(builder());
        input.moveAxis(0, GamepadAxis.LEFT_X, position);
        input.moveAxis(0, GamepadAxis.RIGHT_Y, position);
        frame();

        assertThat(first.axis("walk")).isCloseTo(whole, within(0.6f / 32767));
        assertThat(first.axis("brake")).isCloseTo(half, within(0.6f / 32767));
    }

    @Test
    void aMotionScalesTheMouseByThePixelAndAKeyByTheSecond() {
        start(builder());
        input.moveMouse(10, 99);
        input.press(Key.Q);
        engine.runFrame(250_000_000);
        assertThat(first.motion("turn")).isEqualTo(5 - 1.5f);

        engine.runFrame(500_000_000);
        assertThat(first.motion("turn")).isEqualTo(-3);
    }

    @Test
    void aPresentationSeesTheMouseMotionThatNoFrameHas() {
        List<Float> unseen = new ArrayList<>();
        start(builder()
                .plugin(
                        "look",
                        context -> context.presentations()
                                .register(
                                        TickSpec.in(TickGroup.PRE_PHYSICS),
                                        tick -> unseen.add(first.unseenMotion("turn")))));
        input.moveMouse(2, 0);
        present();
        input.moveMouse(4, 0);
        present();
        frame();

        assertThat(unseen).containsExactly(1f, 3f, 0f);
        assertThat(first.motion("turn")).isEqualTo(3);
        assertThatThrownBy(() -> first.unseenMotion("turn")).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void twoPeopleShareAKeyboardAndEachHasAGamepad() {
        start(builder());
        input.press(Key.D);
        input.press(Key.LEFT);
        input.press(Key.ENTER);
        input.press(1, GamepadButton.A);
        frame();

        assertThat(Stream.of(0, 1, 2).map(this::player))
                .map(player -> player.axis("walk"), player -> player.isDown("jump"), player -> player.isDown("confirm"))
                .containsExactly(tuple(1f, false, true), tuple(-1f, true, false), tuple(0f, false, false));
    }

    @Test
    void aGamepadThatOnePlayerIsGivenLeavesItsUsualPlayer() {
        start(builder(
                "'bindings': {'actions': {'jump': {'controls': ['gamepad.A']}}, 'players': {'1': {'gamepad': 0}}}"));
        input.press(0, GamepadButton.A);
        frame();

        assertThat(List.of(first.isDown("jump"), player(1).isDown("jump"))).containsExactly(false, true);
    }

    @Test
    void theFeedActsForOnePlayerFromTheNextFrameOn() {
        start(builder());
        PlayerActions bot = player(15);
        feed.press(15, "jump");
        feed.press(15, "jump");
        feed.setAxis(15, "walk", -7);
        feed.addMotion(15, "turn", 1.5f);
        feed.addMotion(15, "turn", 1);
        feed.setPoint(15, "aim", new Vector3f(0.1f, -2, 3e9f));
        feed.send(15, "buy", Data.of("sword"));
        feed.send(15, "buy", Data.of("shield"));
        assertThat(bot.isDown("jump")).isFalse();

        frame();
        assertThat(bot.motion("turn")).isEqualTo(2.5f);
        assertThat(bot.commands("buy")).map(Data::asString).containsExactly("sword", "shield");
        assertThat(first.commands("buy")).isEmpty();
        assertThat(engine.service(Input.class).commands("buy")).isEmpty();
        assertThat(first.point("aim", new Vector3f())).isEqualTo(new Vector3f());

        frame();
        assertThat(bot.motion("turn")).isZero();
        assertThat(bot.commands("buy")).isEmpty();
        assertThat(bot.isDown("jump")).isTrue();
        assertThat(bot.axis("walk")).isEqualTo(-1);
        assertThat(bot.point("aim", new Vector3f())).isEqualTo(new Vector3f(0.1f, -2, 3e9f));

        feed.release(15, "jump");
        feed.release(15, "jump");
        frame();
        assertThat(List.of(bot.pressCount("jump"), bot.releaseCount("jump"))).containsExactly(1L, 1L);
    }

    @Test
    void aWrongNameKindSlotOrValueIsRefused() {
        start(builder());

        assertThatThrownBy(() -> first.isDown("jmup")).hasMessageContaining("did you mean \"jump\"");
        assertThatThrownBy(() -> first.axis("jump")).hasMessageContaining("kind button, and not axis");
        assertThatThrownBy(() -> player(16)).hasMessageContaining("from 0 to 15");
        assertThatThrownBy(() -> feed.setAxis(0, "walk", Float.NaN)).hasMessageContaining("finite");
        assertThatThrownBy(() -> feed.setPoint(0, "aim", new Vector3f(1, 1, Float.NaN)))
                .hasMessageContaining("finite");
        frame();
        assertThat(first.point("aim", new Vector3f())).isEqualTo(new Vector3f());
    }

    @Test
    void aPluginDeclaresOnlyWhatTheSceneHasNot() {
        start(builder().plugin("more", context -> {
            context.service(Actions.class).declare("jump", ActionKind.BUTTON, "key.J");
            context.service(Actions.class).declare("wave", ActionKind.BUTTON, "KEY.j");
        }));
        input.press(Key.J);
        frame();

        assertThat(List.of(first.isDown("jump"), first.isDown("wave"))).containsExactly(false, true);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void pluginsAndComponentsCanAskWhetherTheyRunOnAServer(boolean server) {
        List<Boolean> answers = new ArrayList<>();
        start(builder().dedicatedServer(server).plugin("asks", context -> answers.add(context.isDedicatedServer())));
        engine.world().spawn(ActorSpec.of("a").with(ComponentSpec.of("asks", Component.class, context -> {
            answers.add(context.isDedicatedServer());
            return new Component() {};
        })));

        assertThat(answers).containsExactly(server, server);
    }

    @Test
    void steadyFramesAndPresentationsWithActionsAllocateNothing() {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        Vector3f aim = new Vector3f();
        start(builder().plugin("game", context -> {
            context.ticks()
                    .register(
                            TickSpec.in(TickGroup.PRE_PHYSICS),
                            tick -> first.point("aim", aim)
                                    .add(
                                            first.axis("walk"),
                                            first.motion("turn"),
                                            first.commands("buy").size()));
            context.presentations()
                    .register(
                            TickSpec.in(TickGroup.PRE_PHYSICS),
                            tick -> feed.setPoint(
                                    0,
                                    "aim",
                                    aim.add(first.unseenMotion("turn"), first.wasPressed("jump") ? 1 : 0, 0)));
        }));
        play(1000);

        long before = threads.getCurrentThreadAllocatedBytes();
        play(10_000);

        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 10_000).isZero();
    }

    private void play(int presentations) {
        for (int i = 0; i < presentations; i++) {
            input.moveMouse(1, 0);
            tap(Key.SPACE);
            engine.advance(7_000_000);
        }
    }
}
