package com.example.courier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.animation.Animator;
import dev.detent.architecture.PluginCheck;
import dev.detent.testkit.DetentExtension;
import dev.detent.testkit.Engines;
import dev.detent.testkit.TestEngine;
import dev.detent.world.Actor;
import dev.detent.world.Key;
import java.nio.file.Path;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tests run with no renderer, as a server does. */
@ExtendWith(DetentExtension.class)
class CourierTest {
    private TestEngine engine;
    private ParcelCarrier carrier;
    private Animator animator;

    @BeforeEach
    void start(Engines engines) {
        engine = engines.scene(Path.of("scene.json")).withResidentPlugins().start();
        carrier = engine.component("courier", ParcelCarrier.class);
        animator = engine.component("courier", Animator.class);
    }

    @Test
    void leftAloneHeTakesAParcelToEachAddressAndNeverMakesItJump() {
        for (String address : List.of("number 1", "number 2")) {
            Actor parcel = parcelOn("depot");
            int before = carrier.deliveries();
            Vector3f last = parcel.position(new Vector3f());

            engine.stepUntil(
                    () -> {
                        Vector3f now = parcel.position(new Vector3f());
                        // His hands are still as they take it and as they let go.
                        boolean changesHands = carrier.isLifting()
                                && Math.abs(animator.layer("arms").time() - 0.5) < 0.04;
                        assertThat(now.distance(last)).isLessThan(changesHands ? 0.02f : 0.08f);
                        last.set(now);
                        return carrier.deliveries() > before;
                    },
                    1000);

            assertThat(parcelOn(address)).isSameAs(parcel);
            assertThat(parcel.parent()).isEmpty();
        }
        engine.assertNoAmbiguities();
        assertThat(engine.warnings()).isEmpty();
    }

    @Test
    void aPlayerPicksTheParcelUpAndRunsWithItBetweenTheHands() {
        Actor parcel = parcelOn("depot");
        engine.input().press(Key.A);
        engine.step(40).input().releaseAll();
        engine.input().press(Key.SPACE);
        engine.stepUntil(() -> carrier.isCarrying() && !carrier.isLifting(), 200);

        engine.input().press(Key.D);
        engine.input().press(Key.LEFT_SHIFT);
        engine.step(60);

        assertThat(animator.blendValue()).isCloseTo(Locomotion.RUN, within(0.01f));
        Vector3f middle = parcel.position(new Vector3f());
        assertThat(node("hand.L").distance(middle)).isCloseTo(node("hand.R").distance(middle), within(0.005f));
        assertThat(node("hand.L").distance(middle)).isLessThan(0.2f);
    }

    @Test
    void aSecondPressWhileHeLiftsDoesNotSendHimToTheNextStand() {
        engine.input().press(Key.A);
        engine.step(40).input().releaseAll();
        engine.input().press(Key.SPACE);
        engine.stepUntil(carrier::isLifting, 200);
        engine.input().releaseAll();
        engine.step(1).input().press(Key.SPACE);
        Vector3f atDepot = new Vector3f(engine.position("courier"));

        engine.step(120);

        assertThat(carrier.isCarrying()).isTrue();
        assertThat(atDepot.distance(engine.position("courier"))).isLessThan(0.01f);
    }

    @ParameterizedTest
    @CsvSource({"D, 1.2", "LEFT_SHIFT, 3.4"})
    void aFootOnTheGroundHardlySlides(Key secondKey, float speed) {
        engine.input().press(Key.D);
        engine.input().press(secondKey);
        engine.step(50);
        int planted = 0;
        float slid = 0;

        for (int frame = 0; frame < 48; frame++) {
            Vector3f before = node("toes.L");
            engine.step(1);
            // At rest, that joint is 2 cm above the sole.
            if (Math.max(before.y, node("toes.L").y) < 0.023f) {
                planted++;
                slid += node("toes.L").distance(before);
            }
        }

        assertThat(planted).isGreaterThan(5);
        assertThat(slid).isLessThan(0.1f * speed * planted / 60);
    }

    @Test
    void heLooksAtTheCatAsHePasses() {
        engine.stepUntil(
                () -> carrier.isCarrying() && engine.position("courier").x() > 0.3f, 600);

        Vector3f ahead = animator.nodeMatrix("head", new Matrix4f()).transformDirection(new Vector3f(0, 0, 1));
        Vector3f toCat = new Vector3f(engine.position("cat")).sub(node("head"));

        assertThat(ahead.mul(1, 0, 1).angle(toCat.mul(1, 0, 1))).isLessThan(0.2f);
    }

    /** The same as {@code detent check --strict}. */
    @Test
    void thePluginKeepsTheRules() {
        PluginCheck.standard().strict().check(Path.of("target/classes")).assertPassed();
    }

    private Vector3f node(String name) {
        return animator.nodeMatrix(name, new Matrix4f()).getTranslation(new Vector3f());
    }

    private Actor parcelOn(String stand) {
        return engine.engine().world().actors().stream()
                .filter(actor -> actor.template().filter("parcel"::equals).isPresent())
                .filter(actor -> actor.position(new Vector3f()).distance(engine.position(stand)) < 0.83f)
                .findFirst()
                .orElseThrow();
    }
}
