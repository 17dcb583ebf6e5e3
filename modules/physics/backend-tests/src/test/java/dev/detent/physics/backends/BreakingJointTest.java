package dev.detent.physics.backends;

import static dev.detent.physics.backends.BackendFixture.WEIGHTLESS;
import static dev.detent.physics.backends.BackendFixture.body;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.detent.physics.Joint;
import dev.detent.physics.JointBreak;
import dev.detent.physics.JointListener;
import dev.detent.physics.JointSpec;
import dev.detent.tick.TickGroup;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;

/** Joints break at their loads, with one event each, in a fixed order. */
@OnEachBackend
class BreakingJointTest {
    @Parameter
    String backend;

    private static String weight(String name, int x, String jointKeys) {
        return body(
                name,
                x + ", 0, 0",
                "'sphere': 0.2, 'mass': 10",
                "{'type': 'joint', 'kind': 'fixed', " + jointKeys + "}");
    }

    @Test
    void aJointHoldsJustBelowItsLimitAndBreaksJustAboveIt() {
        String arm = "'anchor': [-2, 0, 0], ";
        try (BackendFixture game = new BackendFixture(
                backend,
                "",
                weight("strong", 0, "'breakForce': 101"),
                weight("weak", 2, "'breakForce': 95"),
                weight("stiff", 4, arm + "'breakTorque': 200"),
                weight("brittle", 6, arm + "'breakTorque': 192"))) {
            List<JointBreak> events = new ArrayList<>();
            game.engine.world().components(Joint.class).forEach(joint -> joint.addListener(events::add));

            game.run(60);

            assertThat(events).extracting(event -> event.body().actor().name()).containsExactly("brittle", "weak");
            assertThat(events.get(0).torque()).isCloseTo(196.2f, within(0.6f));
            assertThat(events.get(1).force()).isCloseTo(98.1f, within(1f));
            assertThat(events.get(1).other()).isEmpty();
            assertThat(events.get(1).joint())
                    .isSameAs(game.actor("weak").component(Joint.class))
                    .returns(true, Joint::isBroken)
                    .returns(false, Joint::isAlive);
            assertThat(game.at("weak").y).isLessThan(-4);
            assertThat(game.at("strong").y).isCloseTo(0, within(0.01f));
            assertThat(game.at("stiff").y).isCloseTo(0, within(0.01f));
        }
    }

    @Test
    void breaksComeByStepAndThenByNameWhateverTheOrderOfJoining() {
        String ball = "'sphere': 0.2";
        try (BackendFixture game = new BackendFixture(
                backend,
                WEIGHTLESS + ", 'hz': 240",
                body("a", "0, 0, 0", ball),
                body("b", "2, 0, 0", ball),
                body("c", "4, 0, 0", ball))) {
            for (String name : List.of("c", "a", "b")) {
                // The rope of "a" is slack for the frame's first two steps.
                JointSpec spec = name.equals("a")
                        ? JointSpec.of(JointSpec.Kind.DISTANCE).withLimits(0, 0.1f)
                        : JointSpec.of(JointSpec.Kind.FIXED);
                game.body(name).joinToWorld(spec.withBreakForce(100)).addListener(event -> game.heard.add(name));
                game.run(1);
            }
            List.of("a", "b", "c").forEach(name -> game.body(name).setVelocity(new Vector3f(0, 10, 0)));

            game.run(2);

            assertThat(game.heard).containsExactly("b", "c", "a");
        }
    }

    @Test
    void theComponentsOfBothActorsHearOfItAndTheBodiesThenCollide() {
        try (BackendFixture game = new BackendFixture(
                backend,
                "",
                body(
                        "lid",
                        "0, 1, 0",
                        "'box': [1, 1, 1]",
                        "{'type': 'joint', 'kind': 'fixed', 'to': 'pot', 'breakForce': 5}"),
                body("pot", "0, -1, 0", "'box': [1, 1, 1], 'motion': 'static'"))) {
            record Ear(String name, List<String> heard) implements Component, JointListener {
                @Override
                public void jointBroke(JointBreak event) {
                    heard.add(name + ":" + event.other().orElseThrow().actor().name());
                }
            }
            for (String name : List.of("pot", "lid")) {
                game.actor(name).addComponent(ComponentSpec.of("ear", Ear.class, context -> new Ear(name, game.heard)));
            }

            game.run(90);

            assertThat(game.heard).containsExactly("lid:pot", "pot:pot");
            assertThat(game.at("lid").y).isCloseTo(0, within(0.02f));
        }
    }

    @Test
    void aJointThatIsDestroyedWhileItBreaksHasNoEvent() {
        try (BackendFixture game = new BackendFixture(backend, "", weight("weak", 0, "'breakForce': 1"))) {
            Joint joint = game.actor("weak").component(Joint.class);
            joint.addListener(event -> game.heard.add("broke"));
            game.once(TickGroup.DURING_PHYSICS, joint::destroy);

            game.run(3);

            assertThat(game.heard).isEmpty();
            assertThat(joint.isBroken()).isFalse();
        }
    }

    @Test
    void aListenerThatThrowsFailsTheFrameButNotTheOtherListeners() {
        try (BackendFixture game = new BackendFixture(backend, "", weight("weak", 0, "'breakForce': 1"))) {
            Joint joint = game.actor("weak").component(Joint.class);
            joint.addListener(event -> {
                throw new ArithmeticException("planted");
            });
            joint.addListener(event -> event.body().actor().destroy());

            assertThatThrownBy(() -> game.run(1)).hasMessageContainingAll("weak/body", "planted");

            game.run(2);
            assertThat(game.engine.world().findActor("weak")).isEmpty();
        }
    }
}
