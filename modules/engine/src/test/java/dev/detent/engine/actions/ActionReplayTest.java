package dev.detent.engine.actions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.engine.Recording;
import dev.detent.engine.verify.LockstepRuns;
import dev.detent.engine.verify.RunVariant;
import dev.detent.plugin.Data;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.ActionFeed;
import dev.detent.world.Actions;
import dev.detent.world.Binding;
import dev.detent.world.GamepadAxis;
import dev.detent.world.Key;
import dev.detent.world.PlayerActions;
import dev.detent.world.Presentation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Actions in recordings, and from random input. */
class ActionReplayTest extends ActionGame {
    @Test
    void neitherOtherBindingsNorARebindingDuringTheRecordingChangeAReplay() {
        Path file = folder.resolve("a.rec");
        List<String> played = new ArrayList<>();
        start(builder().plugin("game", new ActionLog(played)).record(file).userFolder(folder));
        Random random = new Random(1);
        for (int frame = 0; frame < 200; frame++) {
            if (frame % 50 == 20) {
                bindings.rebind(0, frame < 100 ? "jump" : "walk", 0);
            }
            play(random);
            frame();
        }
        assertThat(bindings.of(0, "jump")).doesNotContain(Binding.of("key.SPACE"));
        assertThat(first.pressCount("jump")).isGreaterThan(3);

        List<String> replayed = new ArrayList<>();
        engine.close();
        start(builder("""
                'bindings': {'actions': {'aim': {'kind': 'point'}, 'new': {'controls': ['key.J']},
                  'turn': {'kind': 'motion'}, 'walk': {'kind': 'axis'}, 'jump': {'controls': ['key.A']}}}""")
                .plugin("game", new ActionLog(replayed))
                .userFolder(folder)
                .replay(Recording.read(file)));
        while (!engine.hasEnded()) {
            play(random);
            frame();
        }

        assertThat(replayed).isEqualTo(played).hasSize(200);
        assertThat(warnings).isEmpty();
    }

    @Test
    void anActionIsPartOfTheDigest() {
        start(builder());
        frame();
        String idle = engine.digest();

        start(builder());
        feed.setAxis(3, "walk", 0.001f);
        frame();

        assertThat(engine.digest()).isNotEqualTo(idle);
    }

    @Test
    void randomInputPressesTheGamesControlsButNotThoseOfMenus() {
        start(builder("""
                'bindings': {'actions': {'a': {'controls': ['key.K']}, 'b': {'controls': ['mouse.MIDDLE']},
                  'c': {'controls': ['gamepad.DPAD_UP']},
                  'menu': {'controls': ['key.ESCAPE', 'key.ENTER', 'gamepad.START']}},
                  'players': {'0': {'gamepad': 2}}}""").randomInput(1));

        engine.runFrames(1000, 60);

        assertThat(Stream.of("a", "b", "c").map(first::pressCount)).allMatch(count -> count > 0);
        assertThat(first.pressCount("menu")).isZero();
    }

    @Test
    void whatAPresentationFeedsIsNoDifferenceToVerify() {
        Plugin aiming = context -> context.presentations().register(TickSpec.in(TickGroup.PRE_PHYSICS), tick -> {
            ActionFeed own = context.service(ActionFeed.class);
            own.setPoint(
                    0, "aim", new Vector3f(context.service(Presentation.class).blend()));
            own.send(0, "shown", Data.of(tick.deltaNanos()));
        });
        RunVariant faster = new RunVariant(0, OptionalLong.empty(), RunVariant.Change.PRESENTATIONS);

        LockstepRuns.Result result = LockstepRuns.compare(
                variant -> builder().plugin("aiming", aiming).randomInput(1),
                List.of(faster),
                100,
                folder -> "",
                frame -> {});

        assertThat(result.differences()).isEmpty();
        assertThat(result.frames()).isEqualTo(100);
    }

    private void play(Random random) {
        Key key = List.of(Key.J, Key.K, Key.A, Key.D, Key.Q, Key.LEFT).get(random.nextInt(6));
        if (random.nextBoolean()) {
            input.press(key);
        } else {
            input.release(key);
        }
        input.moveMouse(random.nextFloat() * 9, 0);
        input.moveAxis(0, GamepadAxis.LEFT_X, random.nextFloat() - 0.5f);
        feed.setPoint(1, "aim", new Vector3f(random.nextFloat(), random.nextInt(9), -0f));
        feed.send(random.nextInt(3), "buy", Data.of(random.nextInt()));
    }

    private static final class ActionLog implements Plugin {
        private final transient List<String> log;

        ActionLog(List<String> log) {
            this.log = log;
        }

        @Override
        public void install(PluginContext context) {
            Actions actions = context.service(Actions.class);
            context.ticks()
                    .register(
                            TickSpec.in(TickGroup.PRE_PHYSICS),
                            tick -> log.add(describe(actions.player(0)) + describe(actions.player(1))));
        }

        private static String describe(PlayerActions player) {
            return List.of(
                            player.wasPressed("jump"),
                            player.releaseCount("jump"),
                            player.axis("walk"),
                            player.motion("turn"),
                            player.point("aim", new Vector3f()).x,
                            player.point("aim", new Vector3f()).y,
                            player.commands("buy"))
                    .toString();
        }
    }
}
