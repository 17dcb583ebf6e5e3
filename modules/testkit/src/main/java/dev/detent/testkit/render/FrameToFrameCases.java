package dev.detent.testkit.render;

import static dev.detent.render.RenderCapability.TEXTURES;
import static dev.detent.testkit.render.RenderCase.expect;
import static dev.detent.testkit.render.RenderFixture.BACKGROUND;
import static dev.detent.testkit.render.RenderFixture.SIZE;
import static dev.detent.testkit.render.SceneSnippets.FRONT_CAMERA;
import static dev.detent.testkit.render.SceneSnippets.atOrigin;
import static dev.detent.testkit.render.SceneSnippets.fourColorTexture;
import static dev.detent.testkit.render.SceneSnippets.unlitBox;

import dev.detent.assets.Material;
import dev.detent.engine.Engine;
import dev.detent.render.Batch;
import dev.detent.render.RenderSettings;
import dev.detent.render.Renderer;
import dev.detent.render.Rendering;
import java.util.SplittableRandom;

/** Checks what a renderer keeps, uploads and frees from one frame to the next. */
final class FrameToFrameCases {
    private FrameToFrameCases() {}

    static void addTo(RenderCaseList cases) {
        cases.add("each picture shows the latest moves, deaths and mirrorings", fixture -> {
            SplittableRandom random = new SplittableRandom(1);
            try (TileGridScene tiles = new TileGridScene(fixture)) {
                for (int edits : new int[] {0, 1, 1, 2, 3, 5, 200, 1, 2, 400, 1}) {
                    for (int i = 0; i < edits; i++) {
                        int tile = random.nextInt(TileGridScene.COUNT);
                        switch (random.nextInt(8)) {
                            case 0 -> tiles.destroy(tile);
                            case 1 -> tiles.mirror(tile);
                            case 2 -> tiles.moveOutOfView(tile);
                            default -> tiles.move(tile, random.nextInt(TileGridScene.CELLS));
                        }
                    }
                    tiles.checkPicture();
                }
            }
        });
        cases.add("what moved while the camera looked away is in its new place", fixture -> {
            try (TileGridScene tiles = new TileGridScene(fixture)) {
                tiles.checkPicture();
                tiles.lookAway(true);
                tiles.move(300, TileGridScene.CELLS - 1);
                tiles.rendering().draw();
                tiles.lookAway(false);
                tiles.checkPicture();
            }
        });
        cases.add("frames that are not read leave the last one whole", fixture -> {
            try (TileGridScene tiles = new TileGridScene(fixture)) {
                for (int frame = 0; frame < 5; frame++) {
                    tiles.move(100 * frame, TileGridScene.COUNT + frame);
                    tiles.rendering().draw();
                }
                tiles.rendering().finish();
                tiles.checkPicture();
            }
        });
        // It draws several frames first, since a renderer may have a copy to update for each frame in flight.
        cases.add("a still scene sends nothing, and one move sends little", fixture -> {
            try (TileGridScene tiles = new TileGridScene(fixture)) {
                Rendering rendering = tiles.rendering();
                for (int frame = 0; frame < 4; frame++) {
                    rendering.draw();
                }
                long still = rendering.statistics().uploadedBytes();
                expect(still == 0, "A frame in which nothing changed uploaded " + still + " bytes.");
                tiles.move(300, TileGridScene.CELLS - 1);
                tiles.checkPicture();
                long moved = rendering.statistics().uploadedBytes();
                long all = (long) TileGridScene.COUNT * Batch.FLOATS_PER_INSTANCE * Float.BYTES;
                expect(moved <= all / 4, "Moving one instance uploaded " + moved + " bytes, of " + all + " for all.");
            }
        });
        cases.add("device objects go with the models that need them", fixture -> {
            Material.Builder material = Material.builder().unlit(true);
            if (fixture.backend().capabilities().contains(TEXTURES)) {
                material.baseColorTexture(fourColorTexture());
            }
            try (Engine engine = fixture.start(FRONT_CAMERA, fixture.wall(material))) {
                Rendering rendering = engine.service(Rendering.class);
                rendering.draw();
                engine.world().findActor("1").orElseThrow().destroy();
                PictureAssert.capture(engine).hasColor(30, 30, BACKGROUND);
                int left = rendering.statistics().residentObjects();
                expect(
                        left == 0,
                        "With no mesh left in the scene, the renderer still keeps " + left + " device objects.");
            }
        });
        cases.add("two renderers share a thread, and one outlives the other", fixture -> {
            try (Engine red = fixture.start(FRONT_CAMERA, atOrigin(unlitBox(1, 1, 0xff0000)))) {
                PictureAssert.capture(red).hasColor(50, 50, 0xff0000);
                try (RenderFixture other = new RenderFixture(fixture.backend())) {
                    other.fromFront(atOrigin(unlitBox(1, 1, 0x0000ff))).hasColor(50, 50, 0x0000ff);
                    PictureAssert.capture(red).hasColor(50, 50, 0xff0000);
                }
                PictureAssert.capture(red).hasColor(50, 50, 0xff0000);
            }
        });
        cases.add("reading before drawing is refused", fixture -> {
            try (Renderer renderer = fixture.backend().open(new FixedRenderSettings(SIZE, SIZE))) {
                renderer.read();
            } catch (IllegalStateException expected) {
                return;
            }
            throw new AssertionError("Expected read() to throw IllegalStateException, but it returned.");
        });
    }

    private record FixedRenderSettings(int width, int height) implements RenderSettings {
        @Override
        public void warn(String message) {
            System.err.println("warning: " + message);
        }
    }
}
