package dev.detent.world;

import static dev.detent.tick.TickGroup.DURING_PHYSICS;
import static dev.detent.tick.TickGroup.LAST_DEMOTABLE;
import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.POST_UPDATE_WORK;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.tick.TickFunction;
import dev.detent.tick.TickSpec;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class AnyThreadTest extends WorldFixture {
    private static final TickSpec EARLY = TickSpec.in(PRE_PHYSICS);

    private void watch(String name, TickSpec spec, Actor actor) {
        scheduler.register(spec.anyThread(), context -> {
            // Long enough for the game thread to get ahead, where there are workers.
            LockSupport.parkNanos(2_000_000);
            String seen = name + " " + actor.position(new Vector3f()).x + " " + actor.isAlive();
            context.defer(() -> log.add(seen));
        });
    }

    @Test
    void aFunctionReadsTheCopyThatWasPublishedBeforeItsStartGroup() {
        Actor actor = world.spawn(ActorSpec.of("a"));
        TickFunction step =
                context -> actor.setPosition(actor.position(new Vector3f()).add(1, 0, 0));
        scheduler.register(EARLY, step);
        scheduler.register(TickSpec.in(POST_PHYSICS), step);
        watch("early", TickSpec.in(DURING_PHYSICS).endingIn(LAST_DEMOTABLE), actor);
        watch("late", TickSpec.in(POST_UPDATE_WORK), actor);

        assertThat(frame()).containsExactly("late 1.0 true", "early 0.0 true");
        assertThat(frame()).containsExactly("late 3.0 true", "early 2.0 true");
    }

    @Test
    void aDeathShowsFromTheNextPublication() {
        Actor actor = world.spawn(ActorSpec.of("a"));
        once(EARLY, actor::destroy);
        watch("early", TickSpec.in(DURING_PHYSICS), actor);
        watch("late", TickSpec.in(POST_PHYSICS), actor);

        assertThat(frame()).containsExactly("early 0.0 true", "late 0.0 false");
    }

    @Test
    void aNewcomerSeesThePoseThatItsActorWasSpawnedWith() {
        once(EARLY, () -> watch("new", EARLY, world.spawn(ActorSpec.of("a").at(new Vector3f(7)))));

        assertThat(frame()).containsExactly("new 7.0 true");
    }

    @Test
    void aCallThatIsNotSafeThrowsAndWorksWhenDeferred() {
        Actor actor = world.spawn(ActorSpec.of("a"));
        List<Runnable> calls = List.of(
                () -> actor.setPosition(new Vector3f(1)),
                () -> actor.drawnMatrix(new Matrix4f()),
                () -> world.spawn(ActorSpec.of("b")),
                world::actors,
                actor::destroy);
        for (Runnable call : calls) {
            once(EARLY.anyThread(), call);
            assertThatThrownBy(this::frame).cause().hasMessageContaining("TickContext.defer");
        }

        scheduler.register(EARLY.anyThread(), context -> calls.forEach(context::defer));
        frame();

        assertThat(world.actors()).extracting(Actor::name).containsExactly("b");
    }

    @Test
    void aStrangeThreadIsSentToTheExecutor() {
        Actor actor = world.spawn(ActorSpec.of("a"));

        assertThatThrownBy(CompletableFuture.runAsync(() -> actor.position(new Vector3f()))::join)
                .hasMessageContaining("executor");
    }

    @Test
    void anActorThatIsAttachedAsItSpawnsIsSeenWithThatParent() {
        Actor hand = spawnAt("hand", 5);
        ComponentSpec look = script(
                "look", TickSpec.in(DURING_PHYSICS).anyThread(), context -> log.add("at " + xOf(context.actor())));
        once(
                TickSpec.in(PRE_PHYSICS),
                () -> world.mainLevel()
                        .spawn(
                                ActorSpec.of("sword").at(new Vector3f(7, 0, 0)).with(look),
                                sword -> sword.attachTo(hand, KeepPose.WORLD)));

        assertThat(frame()).containsExactly("at 7.0");
    }

    @Test
    void aSpawnThatSwapsPlacesWithItsOwnChildIsSeenAsItEnded() {
        ComponentSpec look = script(
                "look", TickSpec.in(DURING_PHYSICS).anyThread(), context -> log.add("at " + xOf(context.actor())));
        once(
                TickSpec.in(PRE_PHYSICS),
                () -> world.mainLevel()
                        .spawn(ActorSpec.of("rider").at(new Vector3f(7, 0, 0)).with(look), rider -> {
                            Actor horse = world.spawn(ActorSpec.of("horse").childOf("rider"));
                            horse.detach(KeepPose.WORLD);
                            rider.attachTo(horse, KeepPose.WORLD);
                        }));

        assertThat(frame()).containsExactly("at 7.0");
    }

    @Test
    void aThreadThatIsNotTheSchedulersMayAskForTheParent() {
        Actor parent = spawnAt("parent", 0);
        Actor child = world.spawn(ActorSpec.of("child").childOf("parent"));

        assertThat(CompletableFuture.supplyAsync(child::parent).join()).contains(parent);
    }
}
