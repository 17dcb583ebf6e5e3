package dev.detent.benchmarks.render;

import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.render.Picture;
import dev.detent.render.Rendering;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import dev.detent.world.Level;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/** The whole engine on its OpenGL backend. Each cube is an actor with a mesh. */
final class DetentPainter implements Painter {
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
    private final Quaternionfc turn =
            new Quaternionf().rotationAxis(CubeField.TURN_RADIANS, CubeField.TURN_AXIS_X, CubeField.TURN_AXIS_Y, 0);
    private final Vector3f place = new Vector3f();
    private float lift;

    private DetentPainter(Engine engine, CubeField field, boolean componentEach) {
        this.engine = engine;
        rendering = engine.service(Rendering.class);
        ActorSpec cube = engine.world().template("cube");
        Level level = engine.world().mainLevel();
        Actor[] cubes = new Actor[field.cubes()];
        for (int i = 0; i < cubes.length; i++) {
            int index = i;
            ComponentSpec mover =
                    ComponentSpec.of("mover", Mover.class, context -> new Mover(context.actor(), field, index));
            cubes[i] = level.spawn((componentEach ? cube.with(mover) : cube).named("cube" + i));
        }
        if (!componentEach) {
            level.spawn(
                    ActorSpec.of("herd").with(ComponentSpec.of("herd", Herd.class, context -> new Herd(cubes, field))));
        }
    }

    static void lend(CubeField field, int samples, Contest.Side side, Consumer<Painter> work) {
        boolean shadows = side == Contest.Side.DETENT_WITH_SHADOWS;
        String scene = SCENE.formatted(
                field.distance(),
                CubeField.FIELD_OF_VIEW_DEGREES,
                CubeField.SUN,
                CubeField.RAYS_X,
                CubeField.RAYS_Y,
                CubeField.RAYS_Z,
                shadows,
                CubeField.AMBIENT);
        try (Engine engine = Engine.builder()
                .sceneText(scene, Path.of("cubes.json"))
                .setting("render", "backend", Data.of("opengl"))
                .setting("render", "width", Data.of(CubeField.WIDTH))
                .setting("render", "height", Data.of(CubeField.HEIGHT))
                .setting("render", "samples", Data.of(samples))
                .build()) {
            work.accept(new DetentPainter(engine, field, side == Contest.Side.DETENT_COMPONENTS));
        }
    }

    @Override
    public void frame() {
        lift = CubeField.lift(engine.frameCount() + 1);
        engine.runFrame(FRAME_NANOS);
        rendering.draw();
        rendering.finish();
    }

    @Override
    public Pixels picture() {
        Picture picture = rendering.capture();
        ByteBuffer rgba = ByteBuffer.allocate(Pixels.BYTES);
        for (int y = 0; y < CubeField.HEIGHT; y++) {
            for (int x = 0; x < CubeField.WIDTH; x++) {
                rgba.putInt(Integer.rotateLeft(picture.argb(x, y), Byte.SIZE));
            }
        }
        return new Pixels(rgba.array());
    }

    private void move(Actor cube, float x, float y, float swing) {
        cube.setPosition(place.set(x, y + swing * lift, 0));
        cube.rotate(turn);
    }

    /** Moves all cubes in one loop, as the other sides do. */
    private final class Herd implements Component, TickFunction {
        private final Actor[] cubes;
        private final CubeField.Homes homes;

        Herd(Actor[] cubes, CubeField field) {
            this.cubes = cubes;
            homes = field.homes();
        }

        @Override
        public void tick(TickContext context) {
            for (int i = 0; i < cubes.length; i++) {
                move(cubes[i], homes.x[i], homes.y[i], homes.swing[i]);
            }
        }
    }

    /** Moves its own cube. */
    private final class Mover implements Component, TickFunction {
        private final Actor actor;
        private final float x;
        private final float y;
        private final float swing;

        Mover(Actor actor, CubeField field, int cube) {
            this.actor = actor;
            x = field.x(cube);
            y = field.y(cube);
            swing = CubeField.swing(cube);
        }

        @Override
        public void tick(TickContext context) {
            move(actor, x, y, swing);
        }
    }
}
