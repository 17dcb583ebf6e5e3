package dev.detent.testkit.render;

import static dev.detent.render.RenderCapability.TEXTURES;
import static dev.detent.testkit.render.Props.FRONT;
import static dev.detent.testkit.render.Props.at;
import static dev.detent.testkit.render.Props.quarters;
import static dev.detent.testkit.render.Props.square;
import static dev.detent.testkit.render.Props.unlitBox;
import static dev.detent.testkit.render.Studio.BACKGROUND;
import static dev.detent.testkit.render.Studio.SIZE;

import dev.detent.assets.Material;
import dev.detent.engine.Engine;
import dev.detent.render.Batch;
import dev.detent.render.RenderSettings;
import dev.detent.render.Renderer;
import dev.detent.render.Rendering;
import java.util.List;
import java.util.SplittableRandom;

/** What a renderer keeps, sends and frees from one frame to the next. */
final class FrameRules {
    private FrameRules() {}

    static List<Rule> all() {
        return List.of(
                Rule.of("each picture shows the latest moves, deaths and mirrorings", FrameRules::changes),
                Rule.of("what moved while the camera looked away is in its new place", FrameRules::unseenChanges),
                Rule.of("frames that are not read leave the last one whole", FrameRules::unread),
                Rule.of("a still scene sends nothing, and one move sends little", FrameRules::uploads),
                Rule.of("device objects go with the models that need them", FrameRules::freeing),
                Rule.of("two renderers share a thread, and one outlives the other", FrameRules::twoRenderers),
                Rule.of("reading before drawing is refused", FrameRules::earlyRead));
    }

    private static void changes(Studio studio) {
        SplittableRandom random = new SplittableRandom(1);
        try (Tiles tiles = new Tiles(studio)) {
            for (int edits : new int[] {0, 1, 1, 2, 3, 5, 200, 1, 2, 400, 1}) {
                for (int i = 0; i < edits; i++) {
                    int tile = random.nextInt(Tiles.COUNT);
                    switch (random.nextInt(8)) {
                        case 0 -> tiles.destroy(tile);
                        case 1 -> tiles.mirror(tile);
                        case 2 -> tiles.sendAway(tile);
                        default -> tiles.move(tile, random.nextInt(Tiles.CELLS));
                    }
                }
                tiles.check();
            }
        }
    }

    private static void unseenChanges(Studio studio) {
        try (Tiles tiles = new Tiles(studio)) {
            tiles.check();
            tiles.lookAway(true);
            tiles.move(300, Tiles.CELLS - 1);
            tiles.rendering().draw();
            tiles.lookAway(false);
            tiles.check();
        }
    }

    private static void unread(Studio studio) {
        try (Tiles tiles = new Tiles(studio)) {
            for (int frame = 0; frame < 5; frame++) {
                tiles.move(100 * frame, Tiles.COUNT + frame);
                tiles.rendering().draw();
            }
            tiles.rendering().finish();
            tiles.check();
        }
    }

    /** A renderer with several frames in flight may first bring a copy for each of them up to date. */
    private static void uploads(Studio studio) {
        try (Tiles tiles = new Tiles(studio)) {
            Rendering rendering = tiles.rendering();
            for (int frame = 0; frame < 4; frame++) {
                rendering.draw();
            }
            long still = rendering.statistics().uploadedBytes();
            Rule.expect(still == 0, "A frame in which nothing changed sent " + still + " bytes.");
            tiles.move(300, Tiles.CELLS - 1);
            tiles.check();
            long moved = rendering.statistics().uploadedBytes();
            long all = (long) Tiles.COUNT * Batch.FLOATS_PER_INSTANCE * Float.BYTES;
            Rule.expect(moved <= all / 4, "Moving one instance sent " + moved + " bytes, of " + all + " for all.");
        }
    }

    private static void freeing(Studio studio) {
        Material.Builder material = Material.builder().unlit(true);
        if (studio.backend().capabilities().contains(TEXTURES)) {
            material.baseColorTexture(quarters());
        }
        try (Engine engine = studio.scene(List.of(FRONT, at(0, 0, 0, studio.model(square(), material))))
                .build()) {
            Rendering rendering = engine.service(Rendering.class);
            rendering.draw();
            engine.world().findActor("1").orElseThrow().destroy();
            Shot.of(engine).shows(30, 30, BACKGROUND);
            int left = rendering.statistics().residentObjects();
            Rule.expect(left == 0, "With no mesh left in the scene, the renderer still keeps " + left + " objects.");
        }
    }

    private static void twoRenderers(Studio studio) {
        try (Engine red = studio.scene(List.of(FRONT, at(0, 0, 0, unlitBox(1, 1, 0xff0000))))
                .build()) {
            Shot.of(red).shows(50, 50, 0xff0000);
            try (Studio other = studio.another()) {
                other.shoot(FRONT, at(0, 0, 0, unlitBox(1, 1, 0x0000ff))).shows(50, 50, 0x0000ff);
                Shot.of(red).shows(50, 50, 0xff0000);
            }
            Shot.of(red).shows(50, 50, 0xff0000);
        }
    }

    private static void earlyRead(Studio studio) {
        try (Renderer renderer = studio.backend().open(new Settings(SIZE, SIZE))) {
            renderer.read();
        } catch (IllegalStateException expected) {
            return;
        }
        throw new AssertionError("Expected read() to throw IllegalStateException, but it returned.");
    }

    private record Settings(int width, int height) implements RenderSettings {
        @Override
        public void warn(String message) {
            System.err.println("warning: " + message);
        }
    }
}
