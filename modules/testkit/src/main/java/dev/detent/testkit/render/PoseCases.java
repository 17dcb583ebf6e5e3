package dev.detent.testkit.render;

import static dev.detent.testkit.render.AnimatedModel.forFourVertices;
import static dev.detent.testkit.render.AnimatedModel.onOneJoint;
import static dev.detent.testkit.render.AnimatedModel.playing;
import static dev.detent.testkit.render.AnimatedModel.rectangle;
import static dev.detent.testkit.render.AnimatedModel.withShift;
import static dev.detent.testkit.render.RenderCase.expect;
import static dev.detent.testkit.render.RenderFixture.BACKGROUND;
import static dev.detent.testkit.render.SceneSnippets.FRONT_CAMERA;
import static dev.detent.testkit.render.SceneSnippets.at;
import static dev.detent.testkit.render.SceneSnippets.atOrigin;
import static dev.detent.testkit.render.SceneSnippets.unlitBox;

import dev.detent.assets.Mesh;
import dev.detent.engine.Engine;
import dev.detent.render.RenderCapability;
import dev.detent.render.Rendering;
import dev.detent.world.Actor;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/**
 * Checks where joints and morph targets put vertices, and what that costs from frame to frame. No case needs {@link
 * RenderCapability#DEFORMATION}, since the SDK poses the vertices for a backend without it.
 */
final class PoseCases {
    private static final int GREEN = 0x00ff00;
    private static final int CROWD = 12;

    private PoseCases() {}

    static void addTo(RenderCaseList cases) {
        // The left edge follows joint 0. The right edge moves by 0.25 * 4 + 0.75 * 2.
        cases.add("a vertex follows its joints, each by its weight", fixture -> {
            Mesh.Builder mesh = rectangle(-1, -1, 1, 1)
                    .joints(
                            new int[] {0, 1, 1, 1, 0, 1, 0, 2, 2, 0, 1, 0, 2, 2, 2, 0},
                            new float[] {1, 0, 0, 0, 0, 0.25f, 0, 0.75f, 0.75f, 0, 0.25f, 0, 0, 0, 0, 1});
            AnimatedModel model =
                    new AnimatedModel(mesh).move(0, -1, 2, 0).move(1, 4, 2, 0).move(2, 2, 2, 0);
            expectRectangle(fixture.fromFront(atOrigin(model.posed(fixture))), -2, 1, 3.5, 3);
        });
        cases.add("all eight joints of a vertex count, in a skin of 1,024", fixture -> {
            int[] joints =
                    IntStream.range(0, 4 * 8).map(i -> 1023 - i % 8 * 146).toArray();
            float[] weights = forFourVertices(0.05f, 0.1f, 0.15f, 0.2f, 0.2f, 0.05f, 0.15f, 0.1f);
            AnimatedModel model = new AnimatedModel(rectangle(-4, -4, -3, -3).joints(joints, weights));
            // Each of the first four joints adds a metre to x, and each of the others a metre to y.
            for (int i = 0; i < 8; i++) {
                model.move(joints[i], i < 4 ? 1 / weights[i] : 0, i < 4 ? 0 : 1 / weights[i], 0);
            }
            expectRectangle(fixture.fromFront(atOrigin(model.posed(fixture))), 0, 0, 1, 1);
        });
        cases.add("morph targets add up, each by its weight, however many there are", fixture -> {
            Mesh.Builder mesh = rectangle(-1, -1, 1, 1);
            mesh.addMorphTarget(new float[] {0, 0, 0, 4, 0, 0, 4, 0, 0, 0, 0, 0}, new float[0], new float[0]);
            for (int target = 1; target < 130; target++) {
                withShift(mesh, 0, target, 0);
            }
            float[] weights = new float[130];
            weights[0] = 0.5f;
            weights[7] = -1;
            weights[129] = 9 / 129f;
            expectRectangle(
                    fixture.fromFront(
                            atOrigin(new AnimatedModel(mesh).morph(weights).posed(fixture))),
                    -1,
                    1,
                    3,
                    3);
        });
        // The target moves it to x from 1 to 3, and the joint turns it to y from 1 to 3.
        cases.add("a vertex is morphed, then skinned, and then placed by its instance", fixture -> {
            Mesh.Builder mesh = onOneJoint(withShift(rectangle(0, 0, 2, 1), 1, 0, 0));
            String model = new AnimatedModel(mesh).morph(1).turn(0).posed(fixture);
            expectRectangle(fixture.fromFront("'scale': [2, 1, 1], " + at(3, -4, 0, model)), 1, -3, 3, -1);
            expectRectangle(fixture.fromFront("'scale': [-1, 1, 1], " + atOrigin(model)), 0, 1, 1, 3);
        });
        cases.add("a pose carries a mesh into view, beside other meshes", fixture -> {
            String skinned = new AnimatedModel(onOneJoint(rectangle(96, 0, 98, 2)))
                    .move(0, -100, 0, 0)
                    .posed(fixture);
            String morphed = new AnimatedModel(withShift(rectangle(2, 0, 4, 2), 0, 0, -50))
                    .morph(1)
                    .posed(fixture);
            PictureAssert picture =
                    fixture.fromFront(atOrigin(skinned), atOrigin(unlitBox(1, 1, 0xff0000)), at(0, 0, 50, morphed));
            expectRectangle(picture, -4, 0, -2, 2);
            expectRectangle(picture, 2, 0, 4, 2);
            picture.hasColor(50, 50, 0xff0000);
        });
        cases.add("each instance has its own pose in every frame, and with deformation all take one draw", fixture -> {
            try (Engine engine = startCrowd(fixture, 1)) {
                expectCrowd(engine, 0, 0);
                int draws = engine.service(Rendering.class).statistics().draws();
                expect(draws == 1 || !deforms(fixture), "Expected one draw, but there were " + draws + ".");
                engine.runFrames(6, 60);
                expectCrowd(engine, 0, 0.1);
                bar(engine, 0).destroy();
                bar(engine, 1).setPosition(new Vector3f(100, 0, 0));
                engine.runFrames(6, 60);
                expectCrowd(engine, 2, 0.2);
            }
        });
        cases.add("a crowd can grow between frames that are not read", fixture -> {
            try (Engine engine = startCrowd(fixture, 1)) {
                for (int i = 0; i < CROWD; i++) {
                    bar(engine, i).setPosition(new Vector3f(100, 0, 0));
                }
                for (int i = 0; i < CROWD; i++) {
                    play(engine, 1);
                    bar(engine, i).setPosition(new Vector3f(0.8f * i - 4.7f, 0, 0));
                }
                expectCrowd(engine, 0, CROWD / 60.0);
            }
        });
        cases.add("a still pose sends nothing", fixture -> {
            try (Engine engine = startCrowd(fixture, 0)) {
                Rendering rendering = play(engine, 4);
                long sent = rendering.statistics().uploadedBytes();
                expect(sent == 0, "A frame in which no pose changed uploaded " + sent + " bytes.");
                expectCrowd(engine, 0, 0);
            }
        });
        cases.add("old poses are freed, and so is all that a posed model needed", fixture -> {
            try (Engine engine = startCrowd(fixture, 1)) {
                int early = play(engine, 3).statistics().residentObjects();
                int late = play(engine, 3).statistics().residentObjects();
                expect(late <= early, "Three more poses took the device objects from " + early + " to " + late + ".");
                for (int i = 0; i < CROWD; i++) {
                    bar(engine, i).destroy();
                }
                int left = play(engine, 1).statistics().residentObjects();
                expect(
                        left == 0,
                        "With no mesh left in the scene, the renderer still keeps " + left + " device objects.");
            }
        });
    }

    /** A row of bars. In a second, the joint lifts a bar by 4 m, and the target lowers its foot by 8 m. */
    private static Engine startCrowd(RenderFixture fixture, double speed) {
        Mesh.Builder bar = onOneJoint(rectangle(0, 0, 0.4f, 0.4f))
                .addMorphTarget(new float[] {0, -8, 0, 0, -8, 0, 0, 0, 0, 0, 0, 0}, new float[0], new float[0]);
        String mesh =
                fixture.model(new AnimatedModel(bar).move(0, 0, 4, 0).morph(1).build());
        List<String> actors = new ArrayList<>();
        for (int i = 0; i < CROWD; i++) {
            actors.add(at(0.8 * i - 4.7, 0, 0, playing(mesh, 0.05 * i, speed)));
        }
        actors.add(FRONT_CAMERA);
        return fixture.scene(actors).build();
    }

    private static Actor bar(Engine engine, int index) {
        return engine.world().findActor(Integer.toString(index)).orElseThrow();
    }

    private static void expectCrowd(Engine engine, int gone, double played) {
        PictureAssert picture = PictureAssert.capture(engine);
        for (int i = 0; i < CROWD; i++) {
            double lift = 4 * (0.05 * i + played);
            if (i < gone) {
                picture.hasColor(5 + 8 * i, 48, BACKGROUND);
            } else {
                expectRectangle(picture, 0.8 * i - 4.7, -lift, 0.8 * i - 4.3, 0.4 + lift);
            }
        }
    }

    private static Rendering play(Engine engine, int frames) {
        Rendering rendering = engine.service(Rendering.class);
        for (int frame = 0; frame < frames; frame++) {
            engine.runFrames(1, 60);
            rendering.draw();
        }
        return rendering;
    }

    private static boolean deforms(RenderFixture fixture) {
        return fixture.backend().capabilities().contains(RenderCapability.DEFORMATION);
    }

    /** Checks the pixels on both sides of each corner of a green rectangle, which is given in metres. */
    private static void expectRectangle(PictureAssert picture, double left, double bottom, double right, double top) {
        for (int across = -1; across <= 1; across += 2) {
            for (int down = -1; down <= 1; down += 2) {
                int x = (int) (50 + 10 * (across < 0 ? left : right) - 1.5 * across);
                int y = (int) (50 - 10 * (down < 0 ? top : bottom) - 1.5 * down);
                picture.hasColor(x, y, GREEN)
                        .hasColor(x + 3 * across, y, BACKGROUND)
                        .hasColor(x, y + 3 * down, BACKGROUND);
            }
        }
    }
}
