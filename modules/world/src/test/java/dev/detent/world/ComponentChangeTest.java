package dev.detent.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.plugin.InputException;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerSpec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ComponentChangeTest extends WorldFixture {
    private static final TickSpec PRE = TickSpec.in(TickGroup.PRE_PHYSICS);

    @Test
    void anAddedComponentBeginsTicksInThatFrameAndTellsItsSiblings() {
        Actor actor = spawnAt("a", 0, logging("old"));
        once(PRE, () -> actor.addComponent(logging("new").after("./old")));

        assertThat(frame())
                .containsExactly("tick a/old", "create a/new", "begin a/new", "siblings a/old", "tick a/new");
        assertThat(actor.componentsByName()).containsOnlyKeys("old", "new");
    }

    @Test
    void aRemovedComponentStopsAtOnceAndEndsWithTheFrame() {
        Actor actor = spawnAt("a", 0, logging("kept"), logging("gone", context -> {
            context.onDestroyed(() -> log.add("listener"));
            context.timers().start(TimerSpec.after(Duration.ZERO), timer -> log.add("timer"));
            context.ticks().register(TickSpec.in(TickGroup.POST_PHYSICS), tick -> log.add("extra"));
        }));
        Component gone = actor.componentsByName().get("gone");
        once(PRE.highPriority(), () -> {
            actor.removeComponent(gone);
            assertThat(world.components(LoggingComponent.class)).hasSize(1);
            assertThat(actor.componentsByName()).containsOnlyKeys("kept");
        });

        assertThat(frame()).containsExactly("listener", "siblings a/kept", "tick a/kept", "end a/gone");
        assertThat(frame()).containsExactly("tick a/kept");
    }

    @Test
    void aDefaultNameIsNumberedAndAFreedNameIsUsedAgain() {
        Actor actor = spawnAt("a", 0, logging("buff"));
        Component first = actor.components().get(0);
        actor.addComponent(logging("buff"));
        actor.removeComponent(first);
        actor.addComponent(logging("buff"));

        assertThat(actor.componentsByName().keySet()).containsExactly("buff#2", "buff");
        assertThatExceptionOfType(InputException.class)
                .isThrownBy(() -> actor.addComponent(logging("other").named("buff")))
                .withMessageContaining("two components named \"buff\"");
    }

    @Test
    void aPrerequisiteByNameComesBackWithItsComponent() {
        Actor actor = spawnAt("a", 0, logging("second").after("./first"));
        actor.removeComponent(actor.addComponent(logging("first")));
        actor.addComponent(logging("first"));

        assertThat(frame()).containsExactly("tick a/first", "tick a/second");
    }

    @Test
    void aComponentThatIsAddedAgainGetsOtherRandomNumbers() {
        Actor actor = spawnAt("a", 0);
        Set<Long> numbers = new HashSet<>();
        for (int i = 0; i < 6; i++) {
            actor.removeComponent(actor.addComponent(
                    logging("dice", context -> numbers.add(context.random().nextLong()))));
            if (i % 3 == 2) {
                frame();
            }
        }

        assertThat(numbers).hasSize(6);
    }

    @Test
    void anAddThatFailsChangesNothing() {
        Actor actor = spawnAt("a", 0, logging("old"));
        log.clear();

        assertThatIllegalStateException()
                .isThrownBy(() -> actor.addComponent(logging("bad", context -> {
                    throw new ArithmeticException("planned");
                })))
                .withMessageContaining("\"a/bad\" failed to begin");

        assertThat(log).containsExactly("create a/bad");
        assertThat(world.components(Component.class))
                .isEqualTo(actor.components())
                .hasSize(1);
        assertThat(frame()).containsExactly("tick a/old");
    }

    @Test
    void badUseIsRefusedAndChangesNothing() {
        Actor actor = spawnAt("a", 0, logging("fixed"), logging("gone"));
        Actor other = spawnAt("b", 0, logging("its"));
        LoggingComponent gone = (LoggingComponent) actor.componentsByName().get("gone");
        actor.removeComponent(gone);
        Component fixed = actor.components().get(0);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> actor.removeComponent(fixed))
                .withMessageContaining("Component.isRemovable");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> actor.removeComponent(gone))
                .withMessageContaining("removed already");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> actor.removeComponent(other.components().get(0)))
                .withMessageContaining("another actor");
        assertThatIllegalStateException()
                .isThrownBy(gone.context::tickHandle)
                .withMessageContaining("\"a/gone\" has been removed");
        assertThatIllegalStateException().isThrownBy(() -> gone.context.ticks().register(PRE, tick -> log.add("late")));
        other.destroy();
        assertThatIllegalStateException()
                .isThrownBy(() -> other.addComponent(logging("late")))
                .withMessageContaining("destroyed");
        assertThat(frame()).containsExactly("tick a/fixed");
    }

    @Test
    void aFactoryCannotAddAComponentButBeginCan() {
        ComponentSpec early = ComponentSpec.of(
                "early", Component.class, context -> context.actor().addComponent(logging("more")));

        assertThatIllegalStateException()
                .isThrownBy(() -> spawnAt("a", 0, early))
                .withMessageContaining("add it in begin()");
        assertThat(spawnAt(
                                "b",
                                0,
                                logging("first", context -> context.actor().addComponent(logging("more"))),
                                logging("last"))
                        .componentsByName()
                        .keySet())
                .containsExactly("first", "last", "more");
    }

    @Test
    void aWorkerCannotChangeTheComponents() {
        Actor actor = spawnAt("a", 0, logging("old"));
        Component old = actor.components().get(0);
        for (TickSpec spec :
                List.of(PRE.anyThread(), PRE.declaring(TickAccess.ownFields().writes(Component.class)))) {
            for (Runnable change :
                    List.<Runnable>of(() -> actor.addComponent(logging("new")), () -> actor.removeComponent(old))) {
                once(spec, change);
                assertThatThrownBy(this::frame).cause().hasMessageContaining("TickContext.defer");
            }
        }

        assertThat(actor.components()).containsExactly(old);
    }

    @Test
    void anAnyThreadFunctionSeesTheComponentsAndTheParentThatWerePublished() {
        Actor parent = spawnAt("parent", 5);
        Actor actor = spawnAt("a", 1, logging("old").ticking(PRE.disabled()));
        once(PRE, () -> {
            actor.removeComponent(actor.components().get(0));
            actor.addComponent(logging("new").ticking(PRE.disabled()));
            actor.attachTo(parent, KeepPose.LOCAL);
        });
        List<String> seen = new ArrayList<>();
        for (TickGroup group : List.of(TickGroup.DURING_PHYSICS, TickGroup.POST_PHYSICS)) {
            scheduler.register(TickSpec.in(group).anyThread(), tick -> {
                String view =
                        actor.componentsByName().keySet() + " " + actor.parent().isPresent() + " " + xOf(actor);
                tick.defer(() -> seen.add(view));
            });
        }

        frame();
        frame();

        assertThat(seen).containsExactly("[old] false 1.0", "[new] true 6.0", "[new] true 6.0", "[new] true 6.0");
    }

    @Test
    void anActorThatLostAllItsComponentsDoesNotPassItsRandomNumbersOn() {
        Set<Long> numbers = new HashSet<>();
        for (int i = 0; i < 4; i++) {
            Actor actor = spawnAt(
                    "a",
                    0,
                    logging("dice", context -> numbers.add(context.random().nextLong())));
            actor.removeComponent(actor.components().get(0));
            actor.destroy();
        }

        assertThat(numbers).hasSize(4);
    }

    @Test
    void aComponentThatAListenerRemovesHearsOfNoMoreMoves() {
        Actor actor = spawnAt("a", 0, logging("it", context -> {
            context.onMoved(
                    () -> context.actor().removeComponent(context.actor().component(Component.class)));
            context.onMoved(() -> log.add("moved"));
        }));

        actor.setPosition(new Vector3f(1));

        assertThat(log).containsExactly("create a/it", "begin a/it", "end a/it");
    }

    @Test
    void siblingsThatHaveSeenAComponentAreToldWhenItsAddFails() {
        Actor actor = spawnAt("a", 0, logging("old"));
        log.clear();

        assertThatIllegalStateException()
                .isThrownBy(() -> actor.addComponent(logging("bad", context -> {
                    actor.addComponent(logging("helper"));
                    throw new ArithmeticException("planned");
                })));

        assertThat(log).endsWith("siblings a/old", "siblings a/old", "siblings a/helper");
    }
}
