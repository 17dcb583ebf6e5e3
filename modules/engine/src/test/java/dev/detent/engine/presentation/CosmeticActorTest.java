package dev.detent.engine.presentation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.detent.plugin.Data;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFailedException;
import dev.detent.tick.TickFunction;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.ComponentContext;
import dev.detent.world.KeepPose;
import dev.detent.world.Level;
import dev.detent.world.Presentation;
import dev.detent.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class CosmeticActorTest extends PresentationFixture {
    private static final String GLOW = "{'name': 'glow', 'cosmetic': true, 'position': [1, 0, 0],"
            + " 'components': [{'type': 'log'}], 'children': [{'name': 'halo'}]}";
    private static final String LAMP = "{'name': 'lamp', 'children': [" + GLOW + "]}";

    @Test
    void itTicksInEachPresentationAndTheSimulationCannotFindIt() {
        start("'actors': [" + GLOW + "]");

        advance(1);
        advance(35);

        assertThat(log).containsExactly("begin glow", "tick glow", "tick glow");
        assertThat(cosmeticNames()).containsExactly("glow", "glow/halo");
        assertThat(cosmetics().actor("glow/halo").isCosmetic()).isTrue();
        assertThat(engine.world().actors()).isEmpty();
        assertThat(engine.world().components(Logger.class)).isEmpty();

        inNextFrame(this::cosmetics);
        assertThatThrownBy(() -> advance(10)).hasMessageContaining("A frame cannot use the cosmetic actors");
        engine.close();
        assertThat(log).endsWith("end glow");
    }

    @Test
    void asAChildItFollowsItsParentsDrawnPoseAndGoesWithIt() {
        start("'actors': [" + LAMP + "]");
        Actor glow = cosmetics().actor("lamp/glow");
        advance(25);

        inNextFrame(() -> actor("lamp").setPosition(x(8)));
        advance(10);
        assertDrawnAt(glow, 5);

        inNextPresentation(() -> actor("lamp").setDrawnPose(x(20), new Quaternionf()));
        advance(1);
        assertDrawnAt(glow, 21);
        assertThat(actor("lamp").children()).isEmpty();
        assertThat(cosmetics().actor("lamp")).isSameAs(actor("lamp"));

        inNextFrame(actor("lamp")::destroy);
        advance(10);
        assertThat(cosmeticNames()).isEmpty();
        assertThat(log).endsWith("end lamp/glow");
    }

    @Test
    void aChildKeepsTheDrawnPoseThatThePresentationGivesIt() {
        start("'actors': [" + LAMP + "]");
        Actor glow = cosmetics().actor("lamp/glow");
        eachFrame(tick -> actor("lamp").setPose(x(tick.frame()), new Quaternionf().rotationXYZ(1, tick.frame(), 3)));
        eachPresentation(tick -> glow.setDrawnPose(x(-9), new Quaternionf()));

        for (int picture = 0; picture < 20; picture++) {
            advance(7);
            assertDrawnAt(glow, -9);
        }
    }

    @Test
    void aFrameGetsAStandInAndThePresentationTheActor() {
        start("'templates': {'t': " + GLOW.replace("'name': 'glow', ", "") + "}");
        List<Actor> spawned = new ArrayList<>();
        inNextFrame(() -> spawned.add(engine.world().spawn(engine.world().template("t"))));
        advance(10);
        assertThat(log).containsExactly("begin t", "tick t");

        inNextPresentation(() -> spawned.add(engine.world().spawn(engine.world().template("t"))));
        advance(1);

        assertThat(spawned).allMatch(Actor::isCosmetic).map(Actor::isAlive).containsExactly(false, true);
        assertThat(cosmeticNames()).containsExactly("t", "t/halo", "t#1", "t#1/halo");
    }

    @Test
    void theChildOfAParentThatLivesForLessThanAPresentationIsNeverCreated() {
        start("'templates': {'lamp': {'children': [" + GLOW + "]}}");
        ActorSpec lamp = engine.world().template("lamp");
        inNextFrame(() -> {
            engine.world().spawn(lamp).destroy();
            engine.world().spawn(lamp.at(x(5)));
        });

        advance(10);

        assertThat(log).containsExactly("begin lamp/glow", "tick lamp/glow");
        assertDrawnAt(cosmetics().actor("lamp/glow"), 6);
    }

    @Test
    void aChildFindsItsSimulatedParentThoughACosmeticActorHasThatName() {
        start("'templates': {'lamp': {'position': [5, 0, 0], 'children': [" + GLOW + "]}}");
        inNextFrame(() -> {
            engine.world().spawn(ActorSpec.of("lamp").cosmetic(true));
            engine.world().spawn(engine.world().template("lamp"));
            engine.world().spawn(ActorSpec.of("spark").cosmetic(true).childOf(Data.of("lamp")));
        });

        advance(10);

        assertThat(cosmeticNames()).containsExactly("lamp", "lamp/glow", "lamp/glow/halo", "spark");
        assertDrawnAt(cosmetics().actor("lamp/glow"), 6);
        assertDrawnAt(cosmetics().actor("spark"), 5);
    }

    @Test
    void itCanBeAttachedToALivingSimulatedActorButNotTheReverse() {
        start("'actors': [{'name': 'a', 'position': [4, 0, 0]}, {'name': 'b'}, " + GLOW + "]");
        Actor glow = cosmetics().actor("glow");
        Actor dead = actor("b");
        dead.destroy();
        inNextPresentation(() -> {
            assertThatThrownBy(() -> glow.attachTo(dead, KeepPose.LOCAL)).hasMessageContaining("is destroyed");
            glow.attachTo(actor("a"), KeepPose.LOCAL);
        });

        advance(1);

        assertDrawnAt(glow, 5);
        assertThatThrownBy(() -> actor("a").attachTo(glow, KeepPose.LOCAL)).hasMessageContaining("is cosmetic");
    }

    @Test
    void itComesAndGoesWithItsLevelAndDoesNotTickWhileThatIsHidden() {
        start("'levels': {'l': {'loaded': false, 'actors': [" + LAMP + "]}}");
        Level level = engine.world().level("l");
        level.load();
        level.unload();
        level.load();
        advance(1);
        assertThat(cosmeticNames()).containsExactly("lamp/glow", "lamp/glow/halo");

        log.clear();
        inNextFrame(() -> level.setVisible(false));
        advance(10);
        assertThat(log).isEmpty();
        assertThat(cosmetics().actor("lamp/glow").level().isVisible()).isFalse();

        level.unload();
        advance(1);
        assertThat(cosmeticNames()).isEmpty();
    }

    @Test
    void inAStreamedLevelItComesWithTheLastSimulatedActor() {
        start("'levels': {'l': {'loaded': false, 'actors': [" + LAMP + ", {'name': 'last'}]}}");
        engine.world().level("l").load(1);

        advance(10);
        assertThat(cosmeticNames()).isEmpty();
        advance(10);
        assertThat(cosmeticNames()).containsExactly("lamp/glow", "lamp/glow/halo");
    }

    @Test
    void aDedicatedServerCreatesNoneAndRunsNoPresentationFunction() {
        engine = scene("'actors': [" + LAMP + "]").dedicatedServer(true).build();
        eachFrame(tick -> engine.world().spawn(ActorSpec.of("spark").cosmetic(true)));
        eachPresentation(tick -> log.add("presented"));

        advance(30);

        assertThat(log).isEmpty();
        assertThat(cosmeticNames()).isEmpty();
    }

    @Test
    void itCannotChangeTheGameAsTheEngineCloses() {
        start("'actors': [{'name': 'a'}, " + GLOW + "]");
        Actor simulated = actor("a");
        List<Throwable> thrown = new ArrayList<>();
        contextOf("glow").onDestroyed(() -> thrown.add(catchThrowable(() -> simulated.setPosition(x(1)))));

        engine.close();

        assertThat(thrown).singleElement().isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aMoveListenerThatThrowsIsAFailureLikeAnyOther() {
        List<TickFailedException> failures = new ArrayList<>();
        engine = scene("'actors': [" + LAMP + "]").keepGoing(failures::add).build();
        contextOf("lamp/glow").onMoved(() -> {
            throw new IllegalStateException("broken");
        });
        inNextPresentation(() -> actor("lamp").setDrawnPose(x(20), new Quaternionf()));

        advance(1);

        assertThat(failures).singleElement().asString().contains("broken");
    }

    @Test
    void followingAParentAllocatesNothing() {
        start("'actors': [{'name': 'lamp', 'children': [{'name': 'glow', 'cosmetic': true}]}]");
        Actor lamp = actor("lamp");
        Vector3f position = new Vector3f();
        eachFrame(tick -> lamp.setPosition(position.add(1, 0, 0)));

        assertThat(bytesForEachPresentation()).isZero();
    }

    @Test
    void theirExistenceChangesNeitherHashNorDigest() {
        assertThat(history(true)).isEqualTo(history(false)).doesNotHaveDuplicates();
    }

    private List<String> history(boolean cosmetics) {
        String lamp = cosmetics ? LAMP : "{'name': 'lamp'}";
        start("'templates': {'t': {'children': [" + (cosmetics ? GLOW : "") + "]}},"
                + " 'levels': {'l': {'loaded': false, 'actors': [" + lamp + ", {'name': 'last'}]}},"
                + " 'actors': [" + (cosmetics ? GLOW + ", " : "") + "{'name': 'a'}]");
        World world = engine.world();
        world.level("l").load(1);
        eachFrame(new Spawner(world, cosmetics));
        if (cosmetics) {
            eachPresentation(tick -> world.spawn(ActorSpec.of("shown").cosmetic(true)));
        }
        List<String> history = new ArrayList<>();
        for (int frame = 0; frame < 5; frame++) {
            advance(10);
            history.add(engine.stateHash() + " " + engine.digest());
        }
        assertThat(cosmeticNames().isEmpty()).isEqualTo(!cosmetics);
        return history;
    }

    private ComponentContext contextOf(String cosmetic) {
        return cosmetics().actor(cosmetic).component(Logger.class).context();
    }

    private World cosmetics() {
        return engine.service(Presentation.class).cosmeticWorld();
    }

    private List<String> cosmeticNames() {
        return cosmetics().actors().stream().map(Actor::name).toList();
    }

    private static final class Spawner implements TickFunction {
        private final World world;
        private final transient boolean cosmetics;

        Spawner(World world, boolean cosmetics) {
            this.world = world;
            this.cosmetics = cosmetics;
        }

        @Override
        public void tick(TickContext tick) {
            if (cosmetics) {
                world.spawn(ActorSpec.of("spark").cosmetic(true).withUniqueName());
            }
            world.spawn(world.template("t"));
            world.spawn(ActorSpec.of("shot").withUniqueName());
        }
    }
}
