package com.example.rewind;

import static com.example.rewind.SelfRewindingGame.builder;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.engine.Engine;
import dev.detent.engine.GameSnapshot;
import dev.detent.engine.Recording;
import dev.detent.engine.ReplayMismatchException;
import dev.detent.engine.ReplayTimeline;
import dev.detent.engine.SavedGame;
import dev.detent.engine.verify.FreshProcess;
import dev.detent.engine.verify.FreshProcessLoad;
import dev.detent.engine.verify.LockstepRuns;
import dev.detent.engine.verify.RunVariant;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.RunControl;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickProfiler;
import dev.detent.tick.TickSpan;
import dev.detent.tick.TickSpec;
import dev.detent.world.Input;
import dev.detent.world.InputFeed;
import dev.detent.world.Key;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimeTravelTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aReplayJumpsToAnyFrame(boolean rewinds) {
        List<String> digests = record(builder(rewinds).randomInput(1), 700);
        assertThat(recording().gap()).isEmpty();

        try (Engine engine = builder(rewinds).replay(recording()).build()) {
            ReplayTimeline timeline = engine.timeline();
            timeline.seek(700);
            assertThat(engine.frameCount() < 600).isEqualTo(rewinds);
            Random random = new Random(1);
            for (long frame : LongStream.concat(LongStream.of(699, 698, 0, 700, 1), random.longs(20, 0, 701))
                    .toArray()) {
                timeline.seek(frame);

                assertThat(engine.playedFrames()).isEqualTo(frame);
                assertThat(engine.digest()).isEqualTo(digests.get((int) frame));
                assertThat(engine.hasEnded()).isEqualTo(frame == 700);
            }
            assertThatThrownBy(() -> timeline.seek(701)).hasMessageContaining("from 0 to 700");
        }
    }

    @Test
    void aStepBackLateInALongReplayRunsFewFramesAndOldSnapshotsAreThinnedOut() {
        record(Engine.builder().workers(0), 4000);
        try (Engine engine = Engine.builder().workers(0).replay(recording()).build()) {
            ReplayTimeline timeline = engine.timeline();
            timeline.seek(4000);

            timeline.seek(3999);
            assertThat(engine.statistics().frames() - 4000).isBetween(1L, 16L);

            long most = 0;
            for (long frame = 100; frame < 2000; frame += 390) {
                long before = engine.statistics().frames();
                timeline.seek(frame);
                most = Math.max(most, engine.statistics().frames() - before);
            }
            assertThat(most).isBetween(17L, 1000L);
        }
    }

    @Test
    void aReplayThatCannotTakeSnapshotsGoesOnlyForwardAndSaysWhy() {
        SplittableRandom unreadable = new SplittableRandom();
        Engine.Builder builder = Engine.builder()
                .workers(0)
                .onWarning(expected -> {})
                .plugin("game", context -> context.onFrameEnd(unreadable::nextInt));
        record(builder, 10);
        Recording recording = recording();

        try (Engine engine =
                builder.record(folder.resolve("other.rec")).replay(recording).build()) {
            engine.timeline().seek(5);

            assertThat(engine.timeline().whyOnlyForward()).isPresent();
            assertThatThrownBy(() -> engine.timeline().seek(4)).hasMessageContaining("SplittableRandom");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 1023, 1024, 1030})
    void randomInputGoesOnAfterARestoreAndAfterALoad(int frame) {
        try (Engine engine = Engine.builder().workers(0).randomInput(5).build()) {
            engine.runFrames(frame, 60);
            GameSnapshot snapshot = engine.snapshot();
            SavedGame saved = engine.save();
            List<String> expected = play(engine, 200);

            engine.restore(snapshot);
            assertThat(play(engine, 200)).isEqualTo(expected);
            try (Engine loaded =
                    Engine.builder().workers(0).randomInput(5).load(saved).build()) {
                assertThat(play(loaded, 200)).isEqualTo(expected);
            }
        }
    }

    @Test
    void aRestoreAlsoTakesBackTheGamesOwnCheckpointsSavesAndCommands() {
        List<String> expected = record(builder(true).randomInput(2), 300);

        try (Engine engine = builder(true).randomInput(2).build()) {
            GameSnapshot before = engine.snapshot();
            for (int frame = 1; frame <= 300; frame++) {
                engine.snapshot(before);
                engine.runFrames(3, 60);
                engine.restore(before);
                engine.runFrames(1, 60);

                assertThat(engine.digest()).isEqualTo(expected.get(frame));
            }
        }
    }

    @Test
    void aGameThatRewindsItselfIsVerifiedWithNoFalseAlarm() {
        List<RunVariant> variants = List.of(
                RunVariant.PLAIN,
                new RunVariant(0, OptionalLong.empty(), RunVariant.Change.PRESENTATIONS),
                RunVariant.ROLLBACK,
                RunVariant.LOAD);
        FreshProcess inThisOne = files -> {
            FreshProcessLoad.follow(files, recording -> builder(true).replay(recording));
            return "";
        };

        LockstepRuns.Result result =
                LockstepRuns.compare(variant -> builder(true).randomInput(1), variants, 300, inThisOne, frame -> {});

        assertThat(result.differences()).isEmpty();
        assertThat(result.agreeing()).isEqualTo(variants);
        assertThat(result.frames()).isEqualTo(300);
    }

    @Test
    void aCommandThatTheSavedFrameHasSentArrivesOnceAfterTheLoad() {
        Plugin sender = context -> context.ticks()
                .register(
                        TickSpec.in(TickGroup.PRE_PHYSICS),
                        tick -> context.service(InputFeed.class).send("frame", Data.of(tick.frame())));
        try (Engine engine =
                Engine.builder().workers(0).plugin("sender", sender).build()) {
            engine.runFrames(2, 60);
            SavedGame saved = engine.save();
            engine.runFrames(2, 60);

            engine.load(saved);
            engine.runFrames(1, 60);

            assertThat(engine.service(Input.class).commands("frame"))
                    .map(Data::asLong)
                    .containsExactly(2L);
        }
    }

    @Test
    void aRestoreOrALoadMakesARecordingIncomplete() {
        try (Engine engine = builder(false).record(folder.resolve("a.rec")).build()) {
            engine.restore(engine.snapshot());
        }
        assertThat(recording().gap()).contains("a snapshot was restored after frame 0");

        try (Engine engine = builder(false).record(folder.resolve("a.rec")).build()) {
            engine.load(engine.save());
        }
        assertThat(recording().gap()).contains("a save was loaded after frame 0");
    }

    @Test
    void aReplayGoesOnFromASaveOfTheRecordedRunAndRefusesOthers() {
        SavedGame middle;
        SavedGame late;
        try (Engine engine =
                builder(false).randomInput(3).record(folder.resolve("a.rec")).build()) {
            engine.runFrames(40, 60);
            middle = engine.save();
            engine.runFrames(40, 60);
        }
        SavedGame foreign;
        try (Engine engine = builder(false).build()) {
            engine.runFrames(40, 60);
            foreign = engine.save();
            engine.runFrames(41, 60);
            late = engine.save();
        }

        try (Engine engine = builder(false).replay(recording()).load(middle).build()) {
            engine.replayToEnd();
            assertThat(engine.statistics().frames()).isEqualTo(40);
        }
        assertThatThrownBy(builder(false).replay(recording()).load(foreign)::build)
                .isInstanceOf(ReplayMismatchException.class)
                .hasMessageContainingAll("frame 40", "has loaded a save");
        assertThatThrownBy(builder(false).replay(recording()).load(late)::build)
                .isInstanceOf(InputException.class)
                .hasMessageContaining("from 0 to 80");
    }

    @Test
    void aRecordingThatStartsFromASaveHoldsIt() {
        SavedGame saved;
        try (Engine engine = builder(true).build()) {
            engine.service(InputFeed.class).press(Key.A);
            engine.runFrames(30, 60);
            // An action that is at rest again in the recording's first frame.
            engine.service(InputFeed.class).moveMouse(5, 0);
            engine.runFrames(1, 60);
            saved = engine.save();
        }
        List<String> digests = record(builder(true).load(saved).randomInput(4), 200);

        assertThat(recording().gap()).isEmpty();
        assertThat(recording().firstFrame()).isEqualTo(31);
        try (Engine engine = builder(true).replay(recording()).build()) {
            assertThat(play(engine, 200)).isEqualTo(digests);
        }
    }

    @Test
    void realTimeTheMetersAndTheProfilerCountTheFramesThatRun() {
        List<Long> profiled = new ArrayList<>();
        TickProfiler profiler = span -> {
            if (span.kind() == TickSpan.Kind.FRAME) {
                profiled.add(span.frame());
            }
        };
        try (Engine engine = builder(true).randomInput(1).profiler(profiler).build()) {
            int frames = 0;
            for (int picture = 0; picture < 110; picture++) {
                frames += engine.advance(50_000_000, 300);
            }

            assertThat(engine.frameCount()).isLessThan(300);
            assertThat(List.of(
                            (long) frames,
                            engine.playedFrames(),
                            engine.statistics().frames()))
                    .containsOnly(300L);
            assertThat(profiled)
                    .isEqualTo(LongStream.rangeClosed(1, 300).boxed().toList());
        }
    }

    @Test
    void aRestoreUndoesTheQuitOfAFrameButNotThatOfTheProgram() {
        try (Engine engine = Engine.builder().workers(0).build()) {
            RunControl run = engine.service(RunControl.class);
            GameSnapshot before = engine.snapshot();
            engine.service(TickControl.class).executor().execute(() -> run.quit(3));
            engine.runFrames(1, 60);
            assertThat(engine.exitCode()).hasValue(3);

            engine.restore(before);
            assertThat(engine.hasEnded()).isFalse();

            run.quit(4);
            engine.restore(before);
            assertThat(engine.exitCode()).hasValue(4);
        }
    }

    private List<String> record(Engine.Builder builder, int frames) {
        try (Engine engine = builder.record(folder.resolve("a.rec")).build()) {
            return play(engine, frames);
        }
    }

    private Recording recording() {
        return Recording.read(folder.resolve("a.rec"));
    }

    /** The digests now and after each frame. */
    private static List<String> play(Engine engine, int frames) {
        List<String> digests = new ArrayList<>(List.of(engine.digest()));
        for (int i = 0; i < frames; i++) {
            engine.runFrames(1, 60);
            digests.add(engine.digest());
        }
        return digests;
    }
}
