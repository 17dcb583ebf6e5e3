package dev.detent.testkit.render;

import static dev.detent.render.RenderCapability.BLENDING;
import static dev.detent.render.RenderCapability.DETAIL_TEXTURES;
import static dev.detent.render.RenderCapability.SHADOWS;
import static dev.detent.testkit.render.AnimatedModel.forFourVertices;
import static dev.detent.testkit.render.AnimatedModel.onOneJoint;
import static dev.detent.testkit.render.AnimatedModel.rectangle;
import static dev.detent.testkit.render.AnimatedModel.withShift;
import static dev.detent.testkit.render.PictureAssert.srgb;
import static dev.detent.testkit.render.SceneSnippets.FLOOR;
import static dev.detent.testkit.render.SceneSnippets.TOP_CAMERA;
import static dev.detent.testkit.render.SceneSnippets.at;
import static dev.detent.testkit.render.SceneSnippets.atOrigin;
import static dev.detent.testkit.render.SceneSnippets.matt;
import static dev.detent.testkit.render.SceneSnippets.sun;
import static dev.detent.testkit.render.SceneSnippets.texture;
import static dev.detent.testkit.render.SceneSnippets.unlitBox;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import java.util.List;

/**
 * Checks the light, shadows and blending of posed meshes. Like {@link PoseCases}, it runs with or without deformation.
 */
final class PosedSurfaceCases {
    private static final float[] NONE = {};

    private PosedSurfaceCases() {}

    static void addTo(RenderCaseList cases) {
        cases.add("normals stay square to a surface that a joint stretches", fixture -> {
            String model = new AnimatedModel(onOneJoint(slope()))
                    .material(matt())
                    .scale(0, 1, 1, 3)
                    .posed(fixture);
            fixture.fromFront(sun(-3, 0, -1, false), atOrigin(model)).hasMattGrey(50, 50, 0.5);
        });
        cases.add("a surface that a joint mirrors keeps its faces, beside one that is not mirrored", fixture -> {
            for (boolean doubleSided : new boolean[] {false, true}) {
                AnimatedModel model = new AnimatedModel(onOneJoint(slope())).material(matt().doubleSided(doubleSided));
                String plain = new AnimatedModel(onOneJoint(slope()))
                        .material(matt())
                        .move(0, -2, 0, 0)
                        .posed(fixture);
                String mirrored = model.scale(0, -1, 1, 1).posed(fixture);
                fixture.fromFront(
                                sun(0.8, 0, -0.6, false), sun(-1, 0, 0, false), atOrigin(mirrored), at(0, -3, 0, plain))
                        .hasMattGrey(50, 50, 0.5 * 1.4 * Math.sqrt(0.5))
                        .hasMattGrey(30, 80, 0.5 * Math.sqrt(0.5));
                PictureAssert back =
                        fixture.fromFront(sun(1, 0, -1, false), "'rotation': [0, 180, 0], " + atOrigin(mirrored));
                if (doubleSided) {
                    back.hasMattGrey(50, 50, 0.5);
                } else {
                    back.hasColor(50, 50, RenderFixture.BACKGROUND);
                }
                fixture.fromFront(sun(-1, 0, -1, false), "'scale': [-1, 1, 1], " + atOrigin(mirrored))
                        .hasMattGrey(50, 50, 0.5);
            }
        });
        // The target leans the normal to (0.6, 0, 0.8), and the joint turns that to (0, 0.6, 0.8).
        cases.add("a morph target bends normals, before joints turn them", fixture -> {
            Mesh.Builder mesh = rectangle(-2, -2, 2, 2).addMorphTarget(NONE, forFourVertices(1.5f, 0, 0), NONE);
            String morphed =
                    new AnimatedModel(mesh).material(matt()).morph(0.5f).posed(fixture);
            fixture.fromFront(sun(-1, 0, 0, false), atOrigin(morphed)).hasMattGrey(50, 50, 0.5 * 0.6);
            String both = new AnimatedModel(onOneJoint(mesh))
                    .material(matt())
                    .morph(0.5f)
                    .turn(0)
                    .posed(fixture);
            fixture.fromFront(sun(0, -0.6, -0.8, false), atOrigin(both)).hasMattGrey(50, 50, 0.5);
        });
        // The texel is the normal (0.48, 0.6, 0.64).
        cases.needing(DETAIL_TEXTURES).add("a normal texture follows joints and morph targets", fixture -> {
            Material.Builder bumpy = matt().normalTexture(texture(1, 0xbdccd1ff));
            AnimatedModel skinned = new AnimatedModel(onOneJoint(mapped())).turn(0);
            AnimatedModel morphed =
                    new AnimatedModel(mapped().addMorphTarget(NONE, NONE, forFourVertices(-1, 1, 0))).morph(1);
            for (AnimatedModel turned : List.of(skinned, morphed)) {
                fixture.fromFront(
                                sun(0.6, -0.48, -0.64, false),
                                atOrigin(turned.material(bumpy).posed(fixture)))
                        .hasMattGrey(50, 50, 0.5);
            }
            AnimatedModel mirrored =
                    new AnimatedModel(onOneJoint(mapped())).scale(0, -1, 1, 1).material(bumpy);
            fixture.fromFront(sun(0.48, -0.6, -0.64, false), atOrigin(mirrored.posed(fixture)))
                    .hasMattGrey(50, 50, 0.5);
        });
        // At rest, the plate's shadow would run from x = -2 to 0. In the pose, it runs from 1 to 3.
        cases.needing(SHADOWS).add("a shadow follows the pose", fixture -> {
            int lit = fixture.render(TOP_CAMERA, FLOOR, sun(2, -1, -2, false)).rgb(40, 30);
            for (String plate : movedPlates(fixture, 3, 0)) {
                fixture.render(TOP_CAMERA, FLOOR, sun(2, -1, -2, true), at(-3, 1, 0, plate))
                        .hasColor(61, 21, 0)
                        .hasColor(78, 38, 0)
                        .hasColor(40, 30, lit, 1);
            }
        });
        cases.needing(SHADOWS).add("a pose out of view carries a shadow into it", fixture -> {
            int lit = fixture.render(TOP_CAMERA, FLOOR, sun(1, -1, 0, false)).rgb(65, 50);
            for (String plate : movedPlates(fixture, 0, -80)) {
                fixture.render(TOP_CAMERA, FLOOR, sun(1, -1, 0, true), at(-20, 20, 80, plate))
                        .hasColor(50, 50, 0)
                        .hasColor(65, 50, lit, 1);
            }
        });
        // The red panes rest behind the blue one. The joint of one takes it to the front, and a little to the right.
        cases.needing(BLENDING).add("see-through instances blend in the order of their poses", fixture -> {
            Material.Builder red =
                    Material.builder().unlit(true).baseColor(1, 0, 0, 0.5f).alphaMode(Material.AlphaMode.BLEND);
            String pane = fixture.model(new AnimatedModel(onOneJoint(rectangle(-1, -1, 1, 1)))
                    .material(red)
                    .move(0, 1, 0, 2)
                    .build());
            fixture.fromFront(
                            at(0, 0, -4, unlitBox(30, 30, 0)),
                            atOrigin(unlitBox(8, 8, 0x0000ff) + ", 'opacity': 0.5"),
                            at(0, 0, -1, AnimatedModel.playing(pane, 1, 0)),
                            at(0, 0, -1, AnimatedModel.playing(pane, 0, 0)))
                    .hasColor(45, 47, srgb(0.25, 0, 0.5), 1)
                    .hasColor(54, 47, srgb(0.625, 0, 0.25), 1)
                    .hasColor(65, 47, srgb(0.5, 0, 0.25), 1);
        });
    }

    /** A square that faces (1, 0, 1). */
    private static Mesh.Builder slope() {
        float half = (float) Math.sqrt(0.5);
        return Mesh.builder(-1, -1, 1, 1, -1, -1, 1, 1, -1, -1, 1, 1)
                .normals(forFourVertices(half, 0, half))
                .indices(0, 1, 2, 0, 2, 3);
    }

    private static Mesh.Builder mapped() {
        return rectangle(-2, -2, 2, 2).texCoords(0, 1, 1, 1, 1, 0, 0, 0).tangents(forFourVertices(1, 0, 0, 1));
    }

    /** A level plate that a joint has moved, and one that a morph target has. */
    private static List<String> movedPlates(RenderFixture fixture, float x, float z) {
        return List.of(
                new AnimatedModel(onOneJoint(plate()))
                        .material(matt())
                        .move(0, x, 0, z)
                        .posed(fixture),
                new AnimatedModel(withShift(plate(), x, 0, z))
                        .material(matt())
                        .morph(1)
                        .posed(fixture));
    }

    private static Mesh.Builder plate() {
        return Mesh.builder(-1, 0, 1, 1, 0, 1, 1, 0, -1, -1, 0, -1)
                .normals(forFourVertices(0, 1, 0))
                .indices(0, 1, 2, 0, 2, 3);
    }
}
