package dev.detent.engine.presentation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.detent.plugin.Data;
import dev.detent.tick.FrameMode;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickLevel;
import dev.detent.tick.TickLevels;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerHandle;
import dev.detent.tick.TimerSpec;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.ComponentChunk;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentSpec;
import dev.detent.world.Input;
import dev.detent.world.InputFeed;
import dev.detent.world.KeepPose;
import dev.detent.world.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Logger;
import java.util.random.RandomGenerator;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A presentation function cannot change the game. */
class RefusedChangesTest extends PresentationFixture {
    private static final String SCENE = """
            'levels': {'on': {'actors': []}, 'off': {'loaded': false, 'actors': []}},
            'actors': [{'name': 'a', 'components': [{'type': 'log'}]}, {'name': 'b', 'children': [{'name': 'c'}]}]""";

    private final Map<String, Runnable> changes = new LinkedHashMap<>();

    @Test
    void everyChangeThrowsAndLeavesTheDigestAlone() {
        start(SCENE);
        addActorChanges(actor("a"));
        addWorldChanges(engine.world());
        addContextChanges(actor("a").component(Logger.class).context());
        addSchedulerChanges();
        advance(10);
        String digest = engine.digest();
        Map<String, Throwable> thrown = new LinkedHashMap<>();
        inNextPresentation(() -> changes.forEach((name, change) -> thrown.put(name, catchThrowable(change::run))));

        advance(1);

        assertThat(thrown)
                .hasSameSizeAs(changes)
                .allSatisfy((name, failure) -> assertThat(failure)
                        .as(name)
                        .isInstanceOf(IllegalStateException.class)
                        .hasMessageContaining("a presentation must not"));
        assertThat(engine.digest()).isEqualTo(digest);
    }

    @Test
    void readingTheWorldAndRegisteringPresentationFunctionsLeaveTheDigestAlone() {
        start(SCENE);
        advance(10);
        String digest = engine.digest();
        inNextPresentation(() -> {
            World world = engine.world();
            assertThat(world.actorsNear(x(0), 1, new ArrayList<>())).hasSize(3);
            world.forEachChunk(Logger.class, ComponentChunk::positions);
            actor("a").component(Logger.class).context().presentations().register(spec(), tick -> log.add("shown"));
        });

        advance(1);
        advance(1);

        assertThat(log).contains("shown");
        assertThat(engine.digest()).isEqualTo(digest);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2})
    void neitherAnAnyThreadFunctionNorItsDeferredActionGetsThrough(int workers) {
        engine = scene(SCENE).workers(workers).build();
        Actor actor = actor("a");
        List<Throwable> thrown = new CopyOnWriteArrayList<>();
        plugin.presentations().register(spec().anyThread(), tick -> {
            thrown.add(catchThrowable(() -> actor.setPosition(x(1))));
            thrown.add(catchThrowable(() -> actor.position(new Vector3f())));
            tick.defer(() -> thrown.add(catchThrowable(() -> actor.setPosition(x(1)))));
        });

        advance(1);

        assertThat(thrown).hasSize(3).hasOnlyElementsOfType(IllegalStateException.class);
    }

    @Test
    void aCommandFromAPresentationReachesTheNextFrame() {
        start(SCENE);
        List<Data> received = new ArrayList<>();
        eachFrame(tick -> received.addAll(engine.service(Input.class).commands("buy")));
        inNextPresentation(() -> engine.service(InputFeed.class).send("buy", Data.of("sword")));

        advance(1);
        advance(30);

        assertThat(received).containsExactly(Data.of("sword"));
    }

    private void addActorChanges(Actor actor) {
        Quaternionf turn = new Quaternionf().rotationY(1);
        changes.put("setPosition", () -> actor.setPosition(x(1)));
        changes.put("setRotation", () -> actor.setRotation(turn));
        changes.put("setPose", () -> actor.setPose(x(1), turn));
        changes.put("teleport", () -> actor.teleport(x(1), turn));
        changes.put("setLocalPosition", () -> actor.setLocalPosition(x(1)));
        changes.put("setLocalRotation", () -> actor.setLocalRotation(turn));
        changes.put("setLocalScale", () -> actor.setLocalScale(new Vector3f(2)));
        changes.put("rotate", () -> actor.rotate(turn));
        changes.put("setSimulatedPose", () -> actor.setSimulatedPose(x(1), turn));
        changes.put("attachTo", () -> actor.attachTo(actor("b"), KeepPose.LOCAL));
        changes.put("detach", () -> actor("b/c").detach(KeepPose.LOCAL));
        changes.put(
                "addComponent",
                () -> actor.addComponent(ComponentSpec.of("x", Logger.class, context -> new Logger(context, log))));
        changes.put("removeComponent", () -> actor.removeComponent(actor.component(Logger.class)));
        changes.put("Actor.setTimeDilation", () -> actor.setTimeDilation(2));
        changes.put("destroy", actor::destroy);
    }

    private void addWorldChanges(World world) {
        changes.put("spawn", () -> world.spawn(ActorSpec.of("x")));
        changes.put("chunk positions", () -> world.forEachChunk(Logger.class, chunk -> chunk.positions()[0]++));
        changes.put("chunk rotations", () -> world.forEachChunk(Logger.class, chunk -> chunk.rotations()[0]++));
        changes.put("load", () -> world.level("off").load());
        changes.put("stream", () -> world.level("off").load(1));
        changes.put("unload", () -> world.level("on").unload());
        changes.put("setVisible", () -> world.level("on").setVisible(false));
    }

    private void addContextChanges(ComponentContext context) {
        RandomGenerator random = context.random();
        changes.put("random", random::nextDouble);
        changes.put("onMoved", () -> context.onMoved(() -> {}));
        changes.put("onDestroyed", () -> context.onDestroyed(() -> {}));
        changes.put("component's tick", () -> context.ticks().register(spec(), tick -> {}));
        changes.put("component's timer", () -> context.timers().start(TimerSpec.nextFrame(), timer -> {}));
        changes.put("plugin's tick", () -> plugin.ticks().register(spec(), tick -> {}));
        changes.put("plugin's timer", () -> plugin.timers().start(TimerSpec.nextFrame(), timer -> {}));
        changes.put("onFrameStart", () -> plugin.onFrameStart(() -> {}));
        changes.put("onFrameEnd", () -> plugin.onFrameEnd(() -> {}));
        changes.put("publish", () -> plugin.publish(String.class, "service"));
    }

    private void addSchedulerChanges() {
        TickControl control = engine.service(TickControl.class);
        changes.put("setPaused", () -> control.setPaused(true));
        changes.put("setTimeDilation", () -> control.setTimeDilation(2));
        changes.put("setMode", () -> control.setMode(FrameMode.ALL));
        TickHandle first = plugin.ticks().register(spec(), tick -> {});
        TickHandle handle = plugin.ticks().register(spec().after(first), tick -> {});
        changes.put("setEnabled", () -> handle.setEnabled(false));
        changes.put("setInterval", () -> handle.setInterval(Duration.ofSeconds(1)));
        changes.put("addPrerequisite", () -> handle.addPrerequisite(first));
        changes.put("removePrerequisite", () -> handle.removePrerequisite(first));
        changes.put("TickHandle.setTimeDilation", () -> handle.setTimeDilation(2));
        changes.put("unregister", handle::unregister);
        TimerHandle timer = plugin.timers().start(TimerSpec.after(Duration.ofHours(1)), fired -> {});
        changes.put("cancel", timer::cancel);
        TickLevels levels = engine.service(TickLevels.class);
        TickLevel level = levels.mainCollection().newLevel("own");
        changes.put("newCollection", () -> levels.newCollection("x"));
        changes.put("newLevel", () -> levels.mainCollection().newLevel("x"));
        changes.put("TickLevel.setVisible", () -> level.setVisible(false));
        changes.put("TickLevel.unload", level::unload);
    }

    private static TickSpec spec() {
        return TickSpec.in(TickGroup.PRE_PHYSICS);
    }
}
