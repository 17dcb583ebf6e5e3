package dev.detent.benchmarks.render;

import dev.detent.benchmarks.harness.BenchmarkPicture;
import dev.detent.benchmarks.harness.WorkloadRunner;
import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.render.Rendering;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.scheduler.TickScheduler;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import dev.detent.world.Level;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/** The whole engine on its OpenGL backend. Each cube is an actor with a mesh. */
final class DetentCubeRenderer implements CubeWallRenderer {
    private static final String SCENE = """
            { "format": 1, "background": "#000",
              "templates": { "cube": { "components": [
                { "type": "mesh", "box": [1, 1, 1], "color": "#fff", "metallic": 0, "roughness": 0.5 } ] } },
              "actors": [
                { "name": "eye", "position": [0, 0, %s], "components": [ { "type": "camera", "fov": %s } ] },
                { "name": "sun", "components": [
                  { "type": "light", "color": "#fff", "intensity": %s, "direction": [%s, %s, %s], "shadows": %s } ] },
                { "name": "sky", "components": [
                  { "type": "light", "kind": "ambient", "color": "#fff", "groundColor": "#fff",
                    "intensity": %s } ] } ] }
            """;
    private static final long FRAME_NANOS = 16_666_667;

    private final Engine engine;
    private final Rendering rendering;
    private final boolean blends;
    private final Quaternionfc turn = new Quaternionf()
            .rotationAxis(CubeWallScene.TURN_RADIANS, CubeWallScene.TURN_AXIS_X, CubeWallScene.TURN_AXIS_Y, 0);
    private final Vector3f place = new Vector3f();
    private float lift;

    private DetentCubeRenderer(Engine engine, CubeWallScene wall, RenderBenchmarkCase.Side side) {
        boolean componentEach = side == RenderBenchmarkCase.Side.DETENT_COMPONENTS;
        blends = side == RenderBenchmarkCase.Side.DETENT_BLENDED;
        this.engine = engine;
        rendering = engine.service(Rendering.class);
        ActorSpec cube = engine.world().template("cube");
        Level level = engine.world().mainLevel();
        Actor[] cubes = new Actor[wall.cubes()];
        for (int i = 0; i < cubes.length; i++) {
            int index = i;
            ComponentSpec mover = ComponentSpec.of(
                    "mover", OneCubeMover.class, context -> new OneCubeMover(context.actor(), wall, index));
            cubes[i] = level.spawn((componentEach ? cube.with(mover) : cube).named("cube" + i));
        }
        if (!componentEach) {
            level.spawn(ActorSpec.of("movers")
                    .with(ComponentSpec.of("movers", AllCubesMover.class, context -> new AllCubesMover(cubes, wall))));
        }
    }

    static void runWith(
            CubeWallScene wall, int samples, RenderBenchmarkCase.Side side, Consumer<CubeWallRenderer> work) {
        boolean shadows = side == RenderBenchmarkCase.Side.DETENT_WITH_SHADOWS;
        String scene = SCENE.formatted(
                wall.distance(),
                CubeWallScene.FIELD_OF_VIEW_DEGREES,
                CubeWallScene.SUN,
                CubeWallScene.RAYS_X,
                CubeWallScene.RAYS_Y,
                CubeWallScene.RAYS_Z,
                shadows,
                CubeWallScene.AMBIENT);
        try (Engine engine = Engine.builder()
                .sceneText(scene, Path.of("cubes.json"))
                .setting("render", "backend", Data.of("opengl"))
                .setting("render", "width", Data.of(BenchmarkPicture.WIDTH))
                .setting("render", "height", Data.of(BenchmarkPicture.HEIGHT))
                .setting("render", "samples", Data.of(samples))
                .build()) {
            work.accept(new DetentCubeRenderer(engine, wall, side));
        }
    }

    @Override
    public void frame() {
        lift = CubeWallScene.lift(engine.frameCount() + 1);
        if (blends) {
            // The first call gets half a frame ahead, so that each picture lies midway between two frames.
            long delta = TickScheduler.fixedDeltaNanos(engine.frameCount() + 1, WorkloadRunner.HERTZ);
            WorkloadRunner.check("frames", engine.advance(engine.frameCount() == 0 ? delta + delta / 2 : delta), 1);
        } else {
            engine.runFrame(FRAME_NANOS);
        }
        rendering.draw();
        rendering.finish();
    }

    @Override
    public BenchmarkPicture picture() {
        return BenchmarkPicture.of(rendering.capture());
    }

    private void move(Actor cube, float x, float y, float swing) {
        cube.setPosition(place.set(x, y + swing * lift, 0));
        cube.rotate(turn);
    }

    /** Moves all cubes in one loop, as the other sides do. */
    private final class AllCubesMover implements Component, TickFunction {
        private final Actor[] cubes;
        private final CubeWallScene.RestPositions rest;

        AllCubesMover(Actor[] cubes, CubeWallScene wall) {
            this.cubes = cubes;
            rest = wall.restPositions();
        }

        @Override
        public void tick(TickContext context) {
            for (int i = 0; i < cubes.length; i++) {
                move(cubes[i], rest.x[i], rest.y[i], rest.swing[i]);
            }
        }
    }

    /** Moves its own cube. */
    private final class OneCubeMover implements Component, TickFunction {
        private final Actor actor;
        private final float x;
        private final float y;
        private final float swing;

        OneCubeMover(Actor actor, CubeWallScene wall, int cube) {
            this.actor = actor;
            x = wall.x(cube);
            y = wall.y(cube);
            swing = CubeWallScene.swing(cube);
        }

        @Override
        public void tick(TickContext context) {
            move(actor, x, y, swing);
        }
    }
}
