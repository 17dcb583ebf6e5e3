package dev.detent.plugin.assets.gltf;

import static dev.detent.plugin.assets.gltf.SquareModelFixture.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.detent.assets.Clip;
import dev.detent.assets.ClipChannel;
import dev.detent.assets.ClipChannel.Interpolation;
import dev.detent.assets.ClipChannel.Property;
import dev.detent.assets.Model;
import dev.detent.assets.ModelLight;
import dev.detent.assets.ModelNode;
import dev.detent.assets.Skin;
import dev.detent.plugin.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nodes, clips, instances and lights. The file's nodes 2, 1 and 0 are the model's 0, 1 and 2, and node 3 is unused. */
class ModelContentTest {
    private static final String MODEL = """
            'scenes': [{'nodes': [2]}],
            'nodes': [{'name': 'face', 'mesh': 0}, {'name': 'arm', 'children': [0], 'translation': [0, 0, 5]},
             {'name': 'root', 'children': [1]}, {'name': 'elsewhere'}],
            'meshes': [{'primitives': [{'attributes': {'POSITION': $points},
             'targets': [{'POSITION': $shift}, {'POSITION': $points}]}]}],
            'animations': [{'name': 'wave',
             'channels': [{'sampler': 0, 'target': {'node': 1, 'path': 'translation'}},
              {'sampler': 1, 'target': {'node': 2, 'path': 'rotation'}},
              {'sampler': 2, 'target': {'node': 0, 'path': 'weights'}},
              {'sampler': 0, 'target': {'node': 3, 'path': 'scale'}},
              {'sampler': 2, 'target': {'node': 1, 'path': 'weights'}},
              {'sampler': 0, 'target': {'path': 'pointer'}}],
             'samplers': [{'input': $times, 'output': $moves},
              {'input': $times, 'output': $turns, 'interpolation': 'STEP'},
              {'input': $times, 'output': $spline, 'interpolation': 'CUBICSPLINE'}]}]
            """;
    private static final String INSTANCED = MODEL.replace("'mesh': 0", """
            'mesh': 0, 'extensions': {'EXT_mesh_gpu_instancing':
             {'attributes': {'TRANSLATION': $moves, 'ROTATION': $turns, 'SCALE': $moves}}}""");
    private static final String LIT = MODEL.replace(
                    "'arm',", "'arm', 'extensions': {'KHR_lights_punctual': {'light': 0}},")
            .replace("'meshes'", """
                    'extensionsRequired': ['KHR_lights_punctual'], 'extensions': {'KHR_lights_punctual': {'lights':
                     [{'type': 'spot', 'color': [1, 0, 0], 'intensity': 3, 'range': 4,
                      'spot': {'outerConeAngle': 0.5}}]}},
                    'meshes'""");

    @TempDir
    Path folder;

    private final ModelWriter file = new ModelWriter()
            .floats("points", "VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0)
            .floats("shift", "VEC3", 1, 0, 0, 1, 0, 0, 1, 0, 0)
            .floats("nowhere", "VEC3", 1, 0, 0, Float.NaN, 0, 0, 1, 0, 0)
            .floats("times", "SCALAR", 0, 2)
            .floats("backwards", "SCALAR", 2, 1)
            .floats("moves", "VEC3", 1, 2, 3, 4, 5, 6)
            .floats("lost", "VEC3", 1, 2, 3, 4, Float.NaN, 6)
            .bytes("turns", "VEC4", true, 0, 0, 0, 255, 255, 0, 0, 0)
            .bytes("spline", "SCALAR", true, 0, 0, 0, 51, 0, 0, 0, 0, 255, 0, 0, 0);

    @Test
    void nodesComeAfterTheirParentsAndHaveAWeightForEachTarget() throws IOException {
        Model model = file.write(folder, MODEL).load();

        assertThat(model.nodes())
                .extracting(ModelNode::name, ModelNode::parent, node -> node.morphWeights().length)
                .containsExactly(tuple("root", -1, 0), tuple("arm", 0, 0), tuple("face", 1, 2));
        assertThat(model.parts().get(0).node()).isEqualTo(2);
        assertThat(model.parts().get(0).unposedMesh().morphTargets()).hasSize(2);
    }

    @Test
    void aClipKeepsTheChannelsThatHaveSomethingToMove() throws IOException {
        RecordingLoadContext request = file.write(folder, MODEL);

        Clip clip = request.load().clips().get(0);

        assertThat(request.warnings()).isEmpty();
        assertThat(clip.name()).isEqualTo("wave");
        assertThat(clip.duration()).isEqualTo(2);
        assertThat(clip.channels())
                .extracting(ClipChannel::node, ClipChannel::property, ClipChannel::interpolation, ClipChannel::values)
                .containsExactly(
                        tuple(1, Property.TRANSLATION, Interpolation.LINEAR, new float[] {1, 2, 3, 4, 5, 6}),
                        tuple(0, Property.ROTATION, Interpolation.STEP, new float[] {0, 0, 0, 1, 1, 0, 0, 0}),
                        tuple(2, Property.MORPH_WEIGHTS, Interpolation.CUBIC, new float[] {
                            0, 0, 0, 0.2f, 0, 0, 0, 0, 1, 0, 0, 0
                        }));
    }

    @Test
    void animationsAreReadWithoutGeometryOrImages() throws IOException {
        Model whole = file.write(folder, MODEL).load();
        String unreadable = MODEL.replace("$points}", "$nowhere}")
                .replace("'targets'", "'material': 0, 'targets'")
                .replace("'meshes'", """
                        'materials': [{'emissiveTexture': {'index': 0}}], 'textures': [{'source': 0}],
                        'images': [{'uri': 'missing.png'}], 'meshes'""");

        Model animations = new GltfLoader().loadAnimations(file.write(folder, unreadable));

        assertThat(animations.parts()).isEmpty();
        assertThat(List.of(animations.nodes(), animations.clips()))
                .usingRecursiveComparison()
                .isEqualTo(List.of(whole.nodes(), whole.clips()));
    }

    @Test
    void aFileWithNoSceneHasAnimationsButNothingToShow() throws IOException {
        RecordingLoadContext request = file.write(folder, MODEL.replace("'scenes'", "'noScenes'"));

        assertThat(new GltfLoader().loadAnimations(request).nodes())
                .extracting(ModelNode::name)
                .containsExactly("root", "elsewhere", "arm", "face");
        assertRefused(request, "it has no scene");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $times       | $backwards | animation "wave", channel 0: its keys are out of order: key 1
            $moves       | $lost      | animation "wave", channel 0: the values hold NaN
            $moves       | $points    | its 2 keys need 2 values, but it has 3 (in animation "wave", channel 0)
            $turns       | $moves     | must be VEC4 for its use, but is "VEC3" (in animation "wave", channel 1)
            CUBICSPLINE  | LINEAR     | its 2 keys need 4 values, but it has 12 (in animation "wave", channel 2)
            STEP         | SMOOTH     | must be STEP, LINEAR or CUBICSPLINE
            'sampler': 1 | 'sampler': 3 | an index into the 3 samplers
            'node': 3    | 'node': 4  | an index into the 4 nodes, but is 4 (in animation "wave", channel 3)
            """)
    void aBadClipIsAnErrorForAnimationAndAWarningForAStillModel(String good, String bad, String cause)
            throws IOException {
        assertOnlyAnimationsAreRefused(MODEL.replace(good, bad), cause);
    }

    @Test
    void keysCountForEachChannelThatSharesThem() throws IOException {
        file.floats("times", "SCALAR", 0).sparse("times", 1_000_000, 0);
        file.floats("moves", "VEC3", 0, 0, 0).sparse("moves", 1_000_000, 0);
        List<String> channels = Collections.nCopies(13, "{'sampler': 0, 'target': {'node': 1, 'path': 'scale'}}");

        assertOnlyAnimationsAreRefused(
                MODEL.replace("'channels'", "'channels': " + channels + ", 'unused'"),
                "limit of 50000000 numbers in keys");
    }

    @Test
    void clipsAndTargetsAreLimited() throws IOException {
        assertOnlyAnimationsAreRefused(
                MODEL.replace("'animations'", "'animations': " + Collections.nCopies(10_001, "{}") + ", 'unused'"),
                "limit of 10000 animations");
        RecordingLoadContext request = file.write(folder, withTargets(1025, "{}"));

        assertThatThrownBy(() -> new GltfLoader().loadAnimations(request))
                .hasMessageContaining("the mesh of node 0 is past the limit of 1024 morph targets");
        assertThat(request.load().triangleCount()).isEqualTo(1);
        assertThat(request.warnings()).hasSize(2).allMatch(warning -> warning.contains("limit of 1024 morph targets"));
    }

    @Test
    void aPrimitiveCountsAllTheTargetsOfItsMesh() throws IOException {
        String small = "{'attributes': {'POSITION': $points}, 'targets': [{}]}, ";

        assertRefused(
                file.write(
                        folder,
                        withTargets(1000, "{}").replace("'primitives': [", "'primitives': [" + small.repeat(1000))),
                "limit of 1000000 morph targets in all primitives");
    }

    @Test
    void aServerRefusesTheWrongNumberOfWeightsToo() throws IOException {
        RecordingLoadContext request =
                file.write(folder, MODEL.replace("'mesh': 0", "'mesh': 0, 'weights': [1, 1, 1]"));

        assertThatThrownBy(() -> new GltfLoader().loadAnimations(request))
                .hasMessageContaining("it has 2 morph targets, but is given 3 weights");
    }

    @Test
    void aModelIsShownEvenIfTheTargetsOfItsClipsArePastTheLimit() throws IOException {
        file.sparse("points", 30_000, 0, 1, 2);
        file.sparse("spline", 6000, 0);
        RecordingLoadContext request = file.write(folder, withTargets(1000, "{'POSITION': $points}"));

        Model model = request.load();

        assertThat(model.clips()).hasSize(1);
        assertThat(model.byteSize()).isLessThan(2_000_000);
        assertThat(request.warnings()).singleElement().asString().contains("limit of 50000000 morph offsets");
    }

    @Test
    void aBadTargetIsAnErrorOnlyIfItIsUsed() throws IOException {
        String json = MODEL.replace("$shift", "$nowhere");
        String cause = "mesh 0, primitive 0: POSITION of morph target 0 holds NaN at vertex 1";
        assertRefused(file.write(folder, json), cause);

        RecordingLoadContext still = file.write(folder, json.replace("'animations'", "'unused'"));

        assertThat(still.load().parts().get(0).unposedMesh().morphTargets())
                .extracting(target -> target.positions().remaining())
                .containsExactly(0, 9);
        assertThat(still.warnings()).singleElement().asString().contains(cause);
    }

    @Test
    void offsetsCountForEachTargetThatSharesThem() throws IOException {
        file.sparse("points", 30_000, 0, 1, 2);
        String json = withTargets(1000, "{'POSITION': $points}").replace("'animations'", "'unused'");
        RecordingLoadContext unused = file.write(folder, json);

        assertThat(unused.load().byteSize()).isLessThan(2_000_000);
        assertThat(unused.warnings()).singleElement().asString().contains("limit of 50000000 morph offsets");
        assertRefused(
                file.write(folder, json.replace("'mesh': 0", "'mesh': 0, 'weights': " + Collections.nCopies(1000, 1))),
                "limit of 50000000 morph offsets");
    }

    @Test
    void badSkinsAndNodesThatNothingUsesDoNotStopAModel() throws IOException {
        String json = MODEL.replace("'meshes'", "'skins': [{'joints': [9]}, {'joints': [2, 1]}, {}], 'meshes'")
                .replace("'nodes': [2]", "'nodes': [2, 3]")
                .replace("'elsewhere'", "7, 'rotation': [0, 0, 0, 0]");

        Model model = file.write(folder, json).load();

        assertThat(model.triangleCount()).isEqualTo(1);
        assertThat(model.skins()).extracting(Skin::jointCount).containsExactly(2);
    }

    @Test
    void eachInstanceIsAPartWithinItsNode() throws IOException {
        List<Model.Part> parts = file.write(folder, INSTANCED).load().parts();

        assertThat(parts)
                .extracting(part -> part.transform().transformPosition(new Vector3f(1)))
                .containsExactly(new Vector3f(2, 4, 11), new Vector3f(8, 0, 5));
        assertThat(parts.get(1).transformInNode().m32()).isEqualTo(6);
        assertThat(parts.get(1).mesh()).isSameAs(parts.get(0).mesh());
    }

    @Test
    void badInstancesAreRefused() throws IOException {
        assertRefused(
                file.write(folder, INSTANCED.replace("'SCALE': $moves", "'SCALE': $lost")),
                "instance 1 is not finite (in the instances of node 0)");
        assertRefused(
                file.write(folder, INSTANCED.replace("'SCALE': $moves", "'SCALE': $points")),
                "different numbers of elements");
        file.sparse("moves", 100_001, 0, 1);
        assertRefused(file.write(folder, INSTANCED.replace("'ROTATION': $turns,", "")), "limit of 100000 placed");
    }

    @Test
    void aLightIsAtItsNode() throws IOException {
        RecordingLoadContext request = file.write(folder, LIT);

        assertThat(request.load().lights())
                .singleElement()
                .usingRecursiveComparison()
                .isEqualTo(ModelLight.of(1, ModelLight.Kind.SPOT, new Vector3f(1, 0, 0), 3)
                        .withRange(4)
                        .withCone(0, 0.5f));
        assertThat(request.warnings()).isEmpty();
    }

    @Test
    void aBadLightIsAWarning() throws IOException {
        RecordingLoadContext request = file.write(folder, LIT.replace("'light': 0", "'light': 1"));

        assertThat(request.load().lights()).isEmpty();
        assertThat(request.warnings()).singleElement().asString().contains("(in the light of node 1)");
    }

    private static String withTargets(int count, String target) {
        return MODEL.replace("'targets'", "'targets': " + Collections.nCopies(count, target) + ", 'unused'");
    }

    private void assertOnlyAnimationsAreRefused(String json, String cause) throws IOException {
        RecordingLoadContext request = file.write(folder, json);

        assertThatThrownBy(() -> new GltfLoader().loadAnimations(request))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(request.file() + ":")
                .hasMessageContaining(cause);
        Model still = request.load();
        assertThat(still.parts()).hasSize(1);
        assertThat(still.clips()).isEmpty();
        assertThat(request.warnings()).singleElement().asString().contains(cause);
    }
}
