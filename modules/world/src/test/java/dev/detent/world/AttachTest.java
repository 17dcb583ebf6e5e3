package dev.detent.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import dev.detent.world.pose.MoveGuard;
import dev.detent.world.pose.NestedPose;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AttachTest extends WorldFixture {
    @Test
    void attachingAndDetachingCanKeepTheWorldPose() {
        Actor hand = world.spawn(ActorSpec.of("hand")
                .at(new Vector3f(1, 2, 3))
                .rotated(new Quaternionf().rotationY(1))
                .scaled(new Vector3f(-2, 2, 2)));
        Actor sword = world.spawn(ActorSpec.of("sword")
                .at(new Vector3f(4, 5, 6))
                .rotated(new Quaternionf().rotationX(2))
                .scaled(new Vector3f(1, 3, 1)));
        Matrix4f before = sword.matrix(new Matrix4f());

        sword.attachTo(hand, KeepPose.WORLD);
        assertThat(sword.matrix(new Matrix4f()).equals(before, 1e-5f)).isTrue();
        assertThat(sword.localScale(new Vector3f())).isEqualTo(new Vector3f(-0.5f, 1.5f, 0.5f));
        assertThat(hand.children()).containsExactly(sword);

        hand.setPosition(new Vector3f(11, 2, 3));
        sword.detach(KeepPose.WORLD);
        assertThat(sword.matrix(new Matrix4f()).equals(before.translateLocal(10, 0, 0), 1e-5f))
                .isTrue();
        assertThat(sword.parent()).isEmpty();
        assertThat(hand.children()).isEmpty();
    }

    @Test
    void keepingTheLocalPoseMovesTheDescendantsAndTellsTheirListeners() {
        Actor cart = spawnAt("cart", 10);
        Actor box = world.spawn(ActorSpec.of("box")
                .at(new Vector3f(1, 0, 0))
                .withChildren(List.of(ActorSpec.of("lid")
                        .with(logging(
                                "it", context -> context.onMoved(() -> log.add("at " + xOf(context.actor()))))))));
        log.clear();

        box.attachTo(cart, KeepPose.LOCAL);
        cart.setPosition(new Vector3f(20, 0, 0));
        box.detach(KeepPose.LOCAL);
        cart.setPosition(new Vector3f(30, 0, 0));

        assertThat(log).containsExactly("at 11.0", "at 21.0", "at 1.0");
    }

    @Test
    void anActorDiesWithItsNewParentAndNotWithItsOldOne() {
        Actor rack = world.spawn(ActorSpec.of("rack").withChildren(List.of(ActorSpec.of("sword"))));
        Actor sword = world.actor("rack/sword");
        Actor hero = spawnAt("hero", 0);

        sword.attachTo(hero, KeepPose.WORLD);
        rack.destroy();
        assertThat(world.actor("rack/sword")).isSameAs(sword);

        hero.destroy();
        assertThat(sword.isAlive()).isFalse();
    }

    @Test
    void childrenAreListedOldestFirstWheneverTheyWereAttached() {
        Actor older = spawnAt("older", 0);
        Actor parent = spawnAt("parent", 0);
        Actor newer = world.spawn(ActorSpec.of("newer").childOf("parent"));
        Actor dying = world.spawn(ActorSpec.of("dying").childOf("parent"));
        older.attachTo(parent, KeepPose.WORLD);

        once(TickSpec.in(TickGroup.PRE_PHYSICS), () -> {
            dying.destroy();
            parent.children().forEach(child -> log.add(child.name()));
        });

        assertThat(frame()).containsExactly(older.name(), newer.name());
    }

    @Test
    void aCycleADeadParentAndTooDeepAChainAreRefused() {
        Actor top = spawnAt("top", 1);
        Actor bottom = top;
        for (int depth = 1; depth <= 255; depth++) {
            bottom = world.spawn(ActorSpec.of("link" + depth).childOf(bottom.name()));
        }
        Actor last = bottom;
        Actor pair = world.spawn(ActorSpec.of("pair").withChildren(List.of(ActorSpec.of("child"))));
        Actor dead = spawnAt("dead", 0);
        dead.destroy();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> top.attachTo(last, KeepPose.WORLD))
                .withMessage("Cannot attach actor \"top\" to actor \"link255\": that would make a parent cycle.");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> top.attachTo(top, KeepPose.LOCAL))
                .withMessageContaining("cycle");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> top.attachTo(dead, KeepPose.LOCAL))
                .withMessageContaining("destroyed");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pair.attachTo(last, KeepPose.LOCAL))
                .withMessageContaining("256 ancestors");
        assertThat(top.parent()).isEmpty();
        assertThat(pair.parent()).isEmpty();
        assertThat(xOf(last)).isEqualTo(1);
    }

    @Test
    void aGuardThatRefusesTheNewParentLeavesEverythingAsItWas() {
        Actor parent = spawnAt("parent", 10);
        Actor actor =
                world.spawn(ActorSpec.of("a").at(new Vector3f(1, 0, 0)).withChildren(List.of(ActorSpec.of("guarded"))));
        ((NestedPose) world.actor("a/guarded")).guardMoves(new MoveGuard() {
            @Override
            public void checkMove() {}

            @Override
            public void checkAncestors() {
                throw new IllegalArgumentException("planned");
            }
        });

        assertThatIllegalArgumentException()
                .isThrownBy(() -> actor.attachTo(parent, KeepPose.WORLD))
                .withMessage("planned");

        assertThat(actor.parent()).isEmpty();
        assertThat(parent.children()).isEmpty();
        assertThat(xOf(world.actor("a/guarded"))).isEqualTo(1);
    }

    /** Parents cache their transforms, so this looks for a cache that some change leaves stale. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void worldPosesAlwaysFollowFromTheLocalOnes(int seed) {
        Random random = new Random(seed);
        List<Actor> all = new ArrayList<>();
        for (int step = 0; step < 3000; step++) {
            all.removeIf(actor -> !actor.isAlive());
            if (all.size() < 25) {
                all.add(spawnAt("a", random.nextInt(5)));
            }
            Actor actor = all.get(random.nextInt(all.size()));
            Actor other = all.get(random.nextInt(all.size()));
            switch (random.nextInt(40) / 4) {
                case 0, 1, 2 -> catchThrowable(() -> actor.attachTo(other, KeepPose.LOCAL));
                case 3 -> actor.detach(KeepPose.LOCAL);
                case 4, 5 -> actor.setLocalPosition(new Vector3f(random.nextInt(5), 1, 0));
                case 6 -> actor.rotate(new Quaternionf().rotationY(random.nextFloat()));
                case 7 -> frame();
                case 8 ->
                    actor.children().stream()
                            .filter(child -> random.nextInt(4) == 0)
                            .forEach(Actor::destroy);
                default -> actor.drawnMatrix(new Matrix4f());
            }
            Matrix4f expected = fromLocalPoses(other);
            assertThat(other.matrix(new Matrix4f()).equals(expected, 1e-3f))
                    .as("step %d", step)
                    .isTrue();
            assertThat(other.drawnMatrix(new Matrix4f()).equals(expected, 1e-3f))
                    .as("drawn, step %d", step)
                    .isTrue();
        }
    }

    private static Matrix4f fromLocalPoses(Actor actor) {
        return actor.parent()
                .map(AttachTest::fromLocalPoses)
                .orElseGet(Matrix4f::new)
                .translate(actor.localPosition(new Vector3f()))
                .rotate(actor.localRotation(new Quaternionf()));
    }
}
