package dev.detent.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.tick.TickAccess;
import dev.detent.tick.TickFailedException;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.pose.NestedPose;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ParallelFunctionTest extends WorldFixture {
    private static final TickSpec PRE = TickSpec.in(TickGroup.PRE_PHYSICS);
    private static final TickAccess OWN = TickAccess.ownFields();
    private static final TickSpec MOVER = PRE.declaring(OWN.movesOwnActor());

    private record Health() implements Component {}

    private static final ComponentSpec HEALTH = ComponentSpec.of("health", Health.class, context -> new Health());

    private static void step(ComponentContext context) {
        context.actor().setPosition(context.actor().position(new Vector3f()).add(1, 0, 0));
    }

    @Test
    void a4AgentsSeeEachOthersOldPosesAndTheirOwnNewOne() {
        int count = 2000;
        List<Actor> ring = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int ahead = (i + 1) % count;
            ring.add(spawnAt(
                    "a", i, script("copy", PRE.declaring(OWN.readsPoses().movesOwnActor()), context -> {
                        float x = xOf(ring.get(ahead));
                        context.actor().setPosition(new Vector3f(x, 0, 0));
                        assertThat(xOf(context.actor())).isEqualTo(x);
                        assertThat(world.actorsNear(new Vector3f(x, 0, 0), 0.1f))
                                .containsExactly(ring.get(ahead));
                    })));
        }

        for (int frame = 0; frame < 3; frame++) {
            frame();
        }

        assertThat(ring)
                .map(WorldFixture::xOf)
                .isEqualTo(IntStream.range(0, count)
                        .mapToObj(i -> (float) ((i + 3) % count))
                        .toList());
    }

    @Test
    void a4MovesAreCommittedAndListenersToldOldestFirstBeforeADependentRuns() {
        for (String name : List.of("a", "b", "c")) {
            spawnAt(
                    name,
                    0,
                    script("step", MOVER.memberOf("movers"), ParallelFunctionTest::step),
                    logging("it", context -> context.onMoved(() -> log.add(name + " " + scheduler.isGameThread())))
                            .ticking(PRE.disabled()));
        }
        scheduler.register(PRE.afterSet("movers"), tick -> log.add("saw " + xOf(world.actor("c"))));

        assertThat(frame()).containsExactly("a true", "b true", "c true", "saw 1.0");
    }

    @Test
    void a3SeveralMoversOfOneActorLoseNoMove() {
        List<Actor> all = IntStream.range(0, 500)
                .mapToObj(i -> spawnAt(
                        "a",
                        0,
                        script("step", MOVER, ParallelFunctionTest::step),
                        script("step", MOVER, ParallelFunctionTest::step),
                        logging("it", context -> {
                            for (int extra = 0; extra < 2; extra++) {
                                context.ticks().register(MOVER, tick -> step(context));
                            }
                        })))
                .toList();

        frame();
        frame();

        assertThat(all).map(WorldFixture::xOf).containsOnly(8f);
    }

    @Test
    void p9ARemovedFunctionLeavesNoTraceInTheOrderOfItsSiblings() {
        spawnAt("old", 0, noting("only"));
        Actor between = spawnAt("between", 0, noting("first"), noting("second"));
        Actor during = spawnAt("during", 0, noting("first"), noting("second"));
        spawnAt("young", 0, noting("only"));
        frame();
        between.removeComponent(between.componentsByName().get("first"));
        once(PRE, () -> during.removeComponent(during.componentsByName().get("first")));
        frame();

        assertThat(frame()).containsExactly("old/only", "between/second", "during/second", "young/only");
    }

    @Test
    void a3AMoverThatReplacesAnotherDuringAFrameLosesNoMove() {
        TickSpec late = TickSpec.in(TickGroup.POST_PHYSICS).declaring(OWN.movesOwnActor());
        Consumer<ComponentContext> slowStep = context -> {
            Vector3f position = context.actor().position(new Vector3f());
            LockSupport.parkNanos(2_000_000);
            context.actor().setPosition(position.add(1, 0, 0));
        };
        Actor actor = spawnAt("a", 0, script("first", late, slowStep), script("second", late, slowStep));
        once(PRE, () -> {
            actor.removeComponent(actor.componentsByName().get("first"));
            actor.addComponent(script("third", late, slowStep));
        });

        frame();
        frame();

        assertThat(xOf(actor)).isEqualTo(4);
    }

    @Test
    void a4AChildAndItsParentCanBothMove() {
        spawnAt("parent", 10, script("step", MOVER, ParallelFunctionTest::step));
        Actor child = world.spawn(
                ActorSpec.of("child").childOf("parent").with(script("step", MOVER, ParallelFunctionTest::step)));

        frame();

        assertThat(xOf(child)).isEqualTo(12);
    }

    @Test
    void a4AMoveThatAGuardRefusesIsTheFunctionsFailure() {
        Actor actor = spawnAt("a", 0, script("step", MOVER, ParallelFunctionTest::step));
        Actor other = spawnAt("b", 0, script("step", MOVER, ParallelFunctionTest::step));
        ((NestedPose) actor).guardMoves(() -> {
            throw new IllegalArgumentException("planned");
        });

        assertThatExceptionOfType(TickFailedException.class)
                .isThrownBy(this::frame)
                .matches(failure -> failure.function().equals("a/step"));
        assertThat(List.of(xOf(actor), xOf(other))).containsExactly(0f, 1f);
    }

    @Test
    void a5UndeclaredAccessThrowsAndNamesTheDeclaration() {
        Actor other = spawnAt("other", 0, HEALTH);
        Vector3f origin = new Vector3f();

        assertLacks(OWN, "readsOwnPose()", context -> xOf(context.actor()));
        assertLacks(OWN.movesOwnActor(), "readsPoses()", context -> xOf(other));
        assertLacks(OWN.readsPoses(), "movesOwnActor()", ParallelFunctionTest::step);
        assertLacks(OWN.movesOwnActor(), "movesAnyActor()", context -> other.setPosition(new Vector3f(1)));
        assertLacks(OWN, "readsPoses()", context -> world.actorsNear(origin, 1));
        assertLacks(
                OWN.readsPoses(),
                "reads(Health.class)",
                context -> world.componentsNear(Health.class, origin, 1, new ArrayList<>()));
        assertLacks(OWN.writesOwn(Health.class), "reads(Health.class)", context -> other.component(Health.class));
        assertThat(xOf(other)).isZero();
    }

    @Test
    void a5DeclaredAccessIsAllowedAndOtherComponentsCodeIsNotChecked() {
        Actor other = spawnAt("other", 0, HEALTH);
        spawnAt("a", 0, HEALTH, script("own", PRE.declaring(OWN.writesOwn(Health.class)), context -> {
            context.actor().component(Health.class);
            context.actor().component(Script.class);
        }));
        spawnAt(
                "b",
                0,
                logging("it", context -> context.onMoved(() -> xOf(other))),
                script("spawner", PRE.declaring(OWN.movesOwnActor().onGameThread()), context -> {
                    step(context);
                    spawnAt("new", 0, logging("it", begun -> step(begun))).destroy();
                }));

        assertThat(frame()).contains("begin new/it", "end new/it");
    }

    @Test
    void a6OwnActorsConflictOnlyOnOneActorOrBelowIt() {
        TickSpec reader = PRE.declaring(OWN.readsOwnPose().onGameThread());
        spawnAt("alone", 0, script("step", MOVER, context -> {}));
        spawnAt("twice", 0, script("step", MOVER, context -> {}), script("step", MOVER, context -> {}));
        spawnAt("turret", 0, script("turn", MOVER, context -> {}));
        world.spawn(ActorSpec.of("gun").childOf("turret").with(script("fire", reader, context -> {})));
        spawnAt("mine", 0, script("fire", reader, context -> {}));

        assertThat(scheduler.plan().ambiguities())
                .map(pair -> pair.first() + " " + pair.second())
                .containsExactly("twice/step twice/step#2", "turret/turn gun/fire");
    }

    @Test
    void a4AnActorThatAListenerAttachesMakesItsStagedMoveFirst() {
        ComponentSpec step = script("step", MOVER, ParallelFunctionTest::step);
        spawnAt(
                "hero",
                10,
                step,
                logging(
                        "it",
                        context ->
                                context.onMoved(() -> world.actor("sword").attachTo(context.actor(), KeepPose.WORLD))));
        Actor sword = spawnAt("sword", 20, step);

        frame();

        assertThat(xOf(sword)).isEqualTo(21);
    }

    /** Such functions all conflict, so the log has their order. */
    private ComponentSpec noting(String name) {
        return script(
                name,
                PRE.declaring(OWN.writes(List.class)),
                context -> log.add(context.actor().name() + "/" + context.name()));
    }

    /** The same call must be refused in a parallel function and in one that stays on the game thread. */
    private void assertLacks(TickAccess access, String declaration, Consumer<ComponentContext> call) {
        for (TickAccess declared : List.of(access, access.onGameThread())) {
            Actor actor = spawnAt("careless", 0, script("it", PRE.declaring(declared), call));
            assertThatThrownBy(this::frame)
                    .cause()
                    .hasMessageStartingWith("\"careless/it\" called ")
                    .hasMessageEndingWith("lacks " + declaration + ".");
            actor.destroy();
        }
    }
}
