package dev.detent.benchmarks.animation;

import dev.detent.animation.Animator;
import dev.detent.benchmarks.harness.BenchmarkPicture;
import dev.detent.benchmarks.harness.WorkloadRunner;
import dev.detent.engine.Engine;
import dev.detent.plugin.Data;
import dev.detent.render.RenderStatistics;
import dev.detent.render.Rendering;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** The whole engine, on its OpenGL backend or as a dedicated server. Each character is an actor. */
final class DetentCrowd implements AnimatedCrowd {
    private static final String SCENE = """
            { "format": 1, "background": "#000",
              "templates": {
                "character": { "components": [
                  { "type": "mesh", "file": "%s", "hide": ["eyes", "mouth"] },
                  { "type": "animation", "clip": "move", "blends": { "move": { "Walk": 0, "Run": 1 } } } ] },
                "carrier": { "template": "character", "children": [
                  { "name": "held", "components": [ { "type": "socket", "node": "grip" } ] } ] } },
              "actors": [
                { "name": "eye", "position": [0, 0, %s], "components": [ { "type": "camera", "fov": %s } ] },
                { "name": "sun", "components": [ { "type": "light", "shadows": false } ] } ] }
            """;
    private static final long FRAME_NANOS = Math.round(1e9 / CrowdScene.HERTZ);

    private final Engine engine;
    private final Rendering rendering;
    private final boolean server;
    private final List<Actor> characters = new ArrayList<>();

    private DetentCrowd(Engine engine, CrowdScene scene, boolean server) {
        this.engine = engine;
        this.server = server;
        rendering = engine.service(Rendering.class);
        ActorSpec template = engine.world().template(server ? "carrier" : "character");
        for (int i = 0; i < scene.characters(); i++) {
            Actor actor = engine.world().spawn(template.named("c" + i).at(new Vector3f(scene.x(i), scene.y(i), 0)));
            Animator animator = actor.component(Animator.class);
            animator.setBlendValue(CrowdScene.runWeight(i));
            animator.setTime(CrowdScene.phase(i) * animator.duration());
            characters.add(actor);
        }
    }

    static void runWith(CrowdScene scene, CrowdSide side, int samples, Consumer<AnimatedCrowd> work) {
        boolean server = side == CrowdSide.DETENT_SERVER;
        String text = SCENE.formatted(scene.model().getFileName(), scene.distance(), CrowdScene.FIELD_OF_VIEW_DEGREES);
        Engine.Builder builder = Engine.builder()
                .sceneText(text, scene.model().resolveSibling("crowd.json"))
                .dedicatedServer(server)
                .setting("render", "backend", Data.of(server ? "none" : "opengl"))
                .setting("render", "width", Data.of(BenchmarkPicture.WIDTH))
                .setting("render", "height", Data.of(BenchmarkPicture.HEIGHT))
                .setting("render", "samples", Data.of(samples));
        if (side == CrowdSide.DETENT_ONE_THREAD) {
            builder.workers(0);
        }
        try (Engine engine = builder.build()) {
            work.accept(new DetentCrowd(engine, scene, server));
        }
    }

    @Override
    public void frame() {
        engine.runFrame(FRAME_NANOS);
        if (!server) {
            rendering.draw();
            rendering.finish();
        }
    }

    @Override
    public void checkedFrame() {
        frame();
        if (server) {
            long followed = characters.stream().filter(DetentCrowd::holdsAtGrip).count();
            WorkloadRunner.check("sockets at their bones", followed, characters.size());
        } else {
            RenderStatistics statistics = rendering.statistics();
            WorkloadRunner.check("characters in view", statistics.visibleInstances(), characters.size());
            // Meshes that were posed on the CPU could not share a draw call.
            WorkloadRunner.check("draw calls", statistics.draws(), 1);
        }
    }

    @Override
    public BenchmarkPicture picture() {
        return BenchmarkPicture.of(rendering.capture());
    }

    @Override
    public float[] bonePosition(int character, String bone) {
        Vector3f position = position(characters.get(character), bone);
        return new float[] {position.x, position.y, position.z};
    }

    private static boolean holdsAtGrip(Actor character) {
        return character.children().get(0).position(new Vector3f()).distance(position(character, "grip")) < 1e-4f;
    }

    private static Vector3f position(Actor character, String bone) {
        return character
                .component(Animator.class)
                .nodeMatrix(bone, new Matrix4f())
                .getTranslation(new Vector3f());
    }
}
