package dev.detent.physics.backends;

import static dev.detent.physics.backends.BackendFixture.FLOOR;
import static dev.detent.physics.backends.BackendFixture.WEIGHTLESS;
import static dev.detent.physics.backends.BackendFixture.body;
import static dev.detent.tick.TickGroup.END_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.detent.physics.Contact;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Physics;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@OnEachBackend
class ContactTest {
    private static final String CRATE = body("crate", "0, 0.5, 0", "'box': [1, 1, 1]");
    private static final String ZONE = body("zone", "0, 1, 0", "'box': [3, 1.5, 3], 'trigger': true");

    @Parameter
    String backend;

    @Test
    void anImpactGivesTheOtherActorThePointTheNormalAndTheSpeedAfterPosesHaveMoved() {
        try (BackendFixture game = new BackendFixture(
                backend, WEIGHTLESS, FLOOR, body("ball", "3, 2, 4", "'sphere': 0.5, 'velocity': [0, -4, 0]"))) {
            List<Contact> contacts = new ArrayList<>();
            List<String> order = new ArrayList<>();
            game.body("ball").addContactListener(contact -> {
                contacts.add(contact);
                assertThat(game.at("ball").y).isLessThan(0.56f);
                order.add("contact");
            });
            game.body("floor").addContactListener(contacts::add);
            game.each(TickSpec.in(END_PHYSICS).beforeSet(Physics.END_SET), tick -> order.add("before"));
            game.each(TickSpec.in(END_PHYSICS).afterSet(Physics.END_SET), tick -> order.add("after"));
            game.run(30);

            assertThat(order).containsSequence("before", "contact", "after");
            assertThat(contacts)
                    .extracting(Contact::otherActor)
                    .containsExactly(game.actor("floor"), game.actor("ball"));
            assertThat(contacts.get(0).point(new Vector3f()).distance(3, 0, 4)).isLessThan(0.08f);
            assertThat(contacts.get(0).normal(new Vector3f()).y).isCloseTo(1, within(1e-3f));
            assertThat(contacts.get(1).normal(new Vector3f()).y).isCloseTo(-1, within(1e-3f));
            assertThat(contacts.get(0).approachSpeed()).isCloseTo(4, within(0.01f));
            assertThat(contacts.get(0).isTrigger()).isFalse();
        }
    }

    @ParameterizedTest
    @EnumSource(
            value = TickGroup.class,
            names = {"PRE_PHYSICS", "DURING_PHYSICS", "POST_PHYSICS"})
    void sleepEndsNothingAndADestroyedBodyEndsEachOfItsTouchesOnce(TickGroup group) {
        try (BackendFixture game = new BackendFixture(backend, "", FLOOR, CRATE, ZONE)) {
            List.of("floor", "zone", "crate").forEach(game::listen);
            game.run(120);
            assertThat(game.body("crate").isSleeping()).isTrue();
            assertThat(game.heard).containsExactlyInAnyOrder("crate+floor", "floor+crate", "crate+zone", "zone+crate");
            game.heard.clear();

            game.once(group, game.actor("crate")::destroy);
            game.run(5);

            assertThat(game.heard).containsExactly("floor-crate", "zone-crate");
        }
    }

    @Test
    void aHandlerMayDestroyItsBodyTwiceAndTheOtherSideStillHearsOfTheHit() {
        try (BackendFixture game = new BackendFixture(backend, "", FLOOR, CRATE)) {
            game.body("crate").joinToWorld(JointSpec.of(JointSpec.Kind.SLIDER));
            game.body("crate").addContactListener(contact -> {
                contact.body().actor().destroy();
                contact.body().actor().destroy();
            });
            game.listen("floor");
            game.run(10);

            assertThat(game.heard).containsExactly("floor+crate", "floor-crate");
        }
    }

    @Test
    void aTriggerThatDestroysItselfWhenTwoEnterAtOnceMeetsOnlyTheFirstByName() {
        String coin = body("coin", "0, 0, 0", "'sphere': 2, 'trigger': true");
        try (BackendFixture game = new BackendFixture(
                backend,
                WEIGHTLESS,
                coin,
                body("b", "1, 0, 0", "'sphere': 0.5"),
                body("a", "-1, 0, 0", "'sphere': 0.5"))) {
            game.body("coin")
                    .addContactListener(contact -> contact.body().actor().destroy());
            game.listen("b");
            game.listen("a");
            game.run(3);

            assertThat(game.heard).containsExactly("a+coin", "a-coin");
            assertThat(game.engine.world().findActor("coin")).isEmpty();
        }
    }

    @Test
    void aLateListenerHearsOfWhatItsBodyTouchesAlreadyAndNobodyElseHearsTwice() {
        try (BackendFixture game = new BackendFixture(backend, "", FLOOR, CRATE, ZONE)) {
            game.listen("zone");
            game.run(120);
            game.listen("floor");
            game.run(5);
            game.listen("crate");
            game.run(5);

            assertThat(game.heard).containsExactly("zone+crate", "floor+crate", "crate+floor", "crate+zone");
        }
    }

    @Test
    void hidingALevelEndsItsTouchesAndShowingItBeginsThemAgain() {
        try (BackendFixture game = new BackendFixture(backend, "", FLOOR, CRATE)) {
            game.listen("crate");
            game.run(10);
            game.engine.world().mainLevel().setVisible(false);
            game.run(2);
            game.engine.world().mainLevel().setVisible(true);
            game.run(10);

            assertThat(game.heard).containsExactly("crate+floor", "crate-floor", "crate+floor");
        }
    }

    @Test
    void anIgnoredPairSeparatesAndPassesThroughUntilThatIsUndone() {
        String shelf = body("shelf", "0, 2.9, 0", "'motion': 'static', 'box': [2, 0.2, 2]");
        try (BackendFixture game =
                new BackendFixture(backend, "", FLOOR, shelf, body("crate", "0, 3.5, 0", "'box': [1, 1, 1]"))) {
            game.listen("crate");
            game.run(90);
            game.body("shelf").setIgnored(game.body("crate"), true);
            game.run(90);
            assertThat(game.heard).startsWith("crate+shelf", "crate-shelf", "crate+floor");

            game.body("crate").setIgnored(game.body("shelf"), false);
            game.body("crate").teleport(new Vector3f(0, 3.6f, 0), new Quaternionf());
            game.run(60);
            assertThat(game.at("crate").y).isCloseTo(3.5f, within(0.03f));
        }
    }

    @Test
    void bodiesMeetOnlyIfEachHasTheOthersLayer() {
        try (BackendFixture game = new BackendFixture(
                backend,
                "'layers': ['ghost', 'debris']",
                body("floor", "0, -1, 0", "'motion': 'static', 'box': [99, 2, 99], 'mask': ['default', 'debris']"),
                body("unseen", "0, 1, 0", "'sphere': 0.5, 'layer': 'ghost'"),
                body("blind", "3, 1, 0", "'sphere': 0.5, 'layer': 'debris', 'mask': ['debris']"),
                body("solid", "6, 1, 0", "'sphere': 0.5, 'layer': 'debris'"))) {
            game.run(60);

            assertThat(game.at("unseen").y).isNegative();
            assertThat(game.at("blind").y).isNegative();
            assertThat(game.at("solid").y).isCloseTo(0.5f, within(0.03f));
        }
    }

    @Test
    void aListenerThatThrowsIsNamedAndLeavesPhysicsAndOtherListenersWorking() {
        try (BackendFixture game = new BackendFixture(backend, "", FLOOR, CRATE)) {
            game.body("crate").addContactListener(contact -> {
                throw new ArithmeticException("oops");
            });
            game.listen("crate");

            assertThatThrownBy(() -> game.run(5))
                    .hasMessageContaining("crate/body")
                    .hasRootCauseMessage("oops");

            game.body("crate").setVelocity(new Vector3f(0, 3, 0));
            game.run(60);
            assertThat(game.heard).startsWith("crate+floor", "crate-floor", "crate+floor");
        }
    }
}
