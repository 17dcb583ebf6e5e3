package dev.detent.plugin.assets.gltf;

import static dev.detent.plugin.assets.gltf.SquareModelFixture.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Skins and morph weights, on one triangle. Node 0 has the mesh, and nodes 1 and 2 are its joints. */
class PoseTest {
    private static final String MODEL = """
            'scenes': [{'nodes': [0, 1]}],
            'nodes': [{'mesh': 0, 'skin': 0, 'translation': [100, 0, 0]},
             {'children': [2], 'translation': [0, 0, 5]}, {'translation': [0, 10, 0]}],
            'skins': [{'joints': [1, 2]}],
            'meshes': [{'primitives': [{'attributes': {'POSITION': $points, 'NORMAL': $normals,
             'JOINTS_0': $joints, 'WEIGHTS_0': $weights}, 'targets': [{'POSITION': $right}, {'POSITION': $up}]}]}]
            """;
    private static final String UNSKINNED = MODEL.replace(", 'skin': 0, 'translation': [100, 0, 0]", "");
    private static final String BOUND = MODEL.replace("[1, 2]}", "[1, 2], 'inverseBindMatrices': $binds}");
    private static final String BUMPY = MODEL.replace("'NORMAL'", "'TANGENT': $tangents, 'TEXCOORD_0': $uvs, 'NORMAL'")
            .replace("'targets'", "'material': 0, 'targets'")
            .replace("'skins'", """
                    'materials': [{'normalTexture': {'index': 0}}], 'textures': [{'source': 0}],
                    'images': [{'uri': 'a.jpg'}], 'skins'""");

    @TempDir
    Path folder;

    private final ModelWriter file = new ModelWriter();

    /** The first vertex follows the first joint, the second both alike, and the third the second. */
    @BeforeEach
    void defineAccessors() throws IOException {
        file.floats("points", "VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0)
                .floats("normals", "VEC3", 0, 0, 1, 0, 0, 1, 0, 0, 1)
                .floats("tangents", "VEC4", 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1)
                .floats("uvs", "VEC2", 0, 1, 1, 1, 0, 0)
                .bytes("joints", "VEC4", false, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0)
                .floats("weights", "VEC4", 1, 0, 0, 0, 0.5f, 0.5f, 0, 0, 1, 0, 0, 0)
                .floats("right", "VEC3", 1, 0, 0, 1, 0, 0, 1, 0, 0)
                .floats("up", "VEC3", 0, 1, 0, 0, 1, 0, 0, 1, 0);
        Files.write(folder.resolve("a.jpg"), ImageFiles.jpeg(false));
    }

    @Test
    void jointsPlaceASkinnedMeshAndItsOwnNodeDoesNot() throws IOException {
        RecordingLoadContext request = file.write(folder, MODEL);

        assertCorners(request.load().parts().get(0), 0, 0, 5, 1, 5, 5, 0, 11, 5);
        assertThat(request.warnings()).isEmpty();
    }

    @Test
    void anInverseBindMatrixActsBeforeItsJoint() throws IOException {
        float[] binds = new float[32];
        new Matrix4f().translation(1, 0, 0).get(binds, 0);
        new Matrix4f().translation(0, -1, 0).get(binds, 16);
        file.floats("binds", "MAT4", binds);

        assertCorners(part(BOUND.replace("'children'", "'scale': [2, 2, 2], 'children'")), 2, 0, 5, 3, 9, 5, 0, 20, 5);
    }

    @Test
    void jointsNeedNotBeInTheScene() throws IOException {
        assertCorners(part(MODEL.replace("[0, 1]", "[0]")), 0, 0, 5, 1, 5, 5, 0, 11, 5);
    }

    @Test
    void everySetOfJointsCountsAndWeightsMayBeQuantised() throws IOException {
        file.bytes("weights", "VEC4", true, 255, 0, 0, 0, 51, 0, 0, 0, 0, 0, 0, 0)
                .bytes("moreJoints", "VEC4", false, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0)
                .bytes("moreWeights", "VEC4", true, 0, 0, 0, 0, 0, 0, 0, 204, 0, 0, 255, 0);

        Model.Part part =
                part(MODEL.replace("$weights", "$weights, 'JOINTS_1': $moreJoints, 'WEIGHTS_1': $moreWeights"));

        assertCorners(part, 0, 0, 5, 1, 8, 5, 0, 11, 5);
    }

    @Test
    void aHeavyJointInAThirdSetReplacesALightOne() throws IOException {
        file.bytes("joints", "VEC4", false, new int[12])
                .bytes("weights", "VEC4", true, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1)
                .bytes("second", "VEC4", false, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)
                .bytes("heavy", "VEC4", true, 7, 0, 0, 0, 7, 0, 0, 0, 7, 0, 0, 0);
        String sets = "$weights, 'JOINTS_1': $joints, 'WEIGHTS_1': $weights, 'JOINTS_2': $second, 'WEIGHTS_2': $heavy";

        assertCorners(part(MODEL.replace("$weights", sets)), 0, 5, 5, 1, 5, 5, 0, 6, 5);
    }

    @Test
    void weightsAreSharesOfTheirSumAndAJointWithoutWeightIsNotLookedUp() throws IOException {
        file.bytes("joints", "VEC4", false, 0, 255, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0)
                .floats("weights", "VEC4", 0.9f, 0, 0, 0, 3, 3, 0, 0, 0, 0, 0, 0);

        assertCorners(part(MODEL), 0, 0, 5, 1, 5, 5, 0, 11, 5);
    }

    @Test
    void aPrimitiveWithoutJointsStaysWithItsNode() throws IOException {
        assertCorners(
                part(MODEL.replace("'JOINTS_0", "'_J").replace("'WEIGHTS_0", "'_W")), 100, 0, 0, 101, 0, 0, 100, 1, 0);
    }

    @Test
    void normalsAndTangentsFollowAStretchedJoint() throws IOException {
        file.floats("normals", "VEC3", 0.6f, 0, 0.8f, 0, 0, 1, 0, 0, 1)
                .floats("tangents", "VEC4", 0.8f, 0, -0.6f, 1, 1, 0, 0, 1, 1, 0, 0, 1);

        Mesh mesh = part(BUMPY.replace("'children'", "'scale': [9, 1, 16], 'children'"))
                .mesh();

        assertStarts(mesh.normals(), 0.8f, 0, 0.6f);
        assertStarts(mesh.tangents(), 0.6f, 0, -0.8f, 1);
    }

    @ParameterizedTest
    @CsvSource({"NORMAL", "_UNUSED"})
    void aMirroredJointDoesNotTurnItsTrianglesInsideOut(String normals) throws IOException {
        Model.Part part = part(BUMPY.replace("'children'", "'scale': [-1, 1, 1], 'children'")
                .replace("NORMAL", normals)
                .replace("[0, 10, 0]", "[0, 0, 0]"));

        assertCorners(part, 0, 0, 5, 0, 1, 5, -1, 0, 5);
        assertStarts(part.mesh().normals(), 0, 0, 1);
        assertStarts(part.mesh().tangents(), -1, 0, 0, -1);
    }

    @Test
    void aJointOfNoSizeHidesItsVertices() throws IOException {
        assertCorners(part(BUMPY.replace("'children'", "'scale': [0, 0, 0], 'children'")), 0, 0, 5, 0, 0, 5, 0, 0, 5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                    | ``                  | 0   | 0
            'weights': [0.5, -2], | ``                  | 0.5 | -2
            'weights': [0.5, -2], | 'weights': [0, 3],  | 0   | 3
            'weights': [0.5, -2], | 'weights': [0, 0],  | 0   | 0
            """)
    void aNodesWeightsOverrideItsMeshs(String ofMesh, String ofNode, float x, float y) throws IOException {
        Model.Part part =
                part(UNSKINNED.replace("'primitives'", ofMesh + "'primitives'").replace("'mesh'", ofNode + "'mesh'"));

        assertCorners(part, x, y, 0, x + 1, y, 0, x, y + 1, 0);
    }

    @Test
    void aMeshIsMorphedBeforeItIsSkinned() throws IOException {
        Model.Part part = part(weighted(MODEL).replace("'children'", "'scale': [3, 1, 1], 'children'"));

        assertCorners(part, 3, 0, 5, 6, 5, 5, 3, 11, 5);
    }

    @Test
    void aTargetMayBeSparseAndQuantised() throws IOException {
        file.bytes("right", "VEC3", true, 0, 0, 51).sparse("right", 3, 1);

        assertCorners(part(weighted(UNSKINNED)), 0, 0, 0, 1, 0, 0.2f, 0, 1, 0);
    }

    @Test
    void everyAttributeIsMorphed() throws IOException {
        String target = "{'NORMAL': $up, 'TANGENT': $up, 'TEXCOORD_0': $uvs, 'COLOR_0': $right}";

        Mesh mesh = part(weighted(BUMPY)
                        .replace("'skin': 0,", "")
                        .replace("'POSITION': $points", "'POSITION': $points, 'COLOR_0': $tangents")
                        .replace("{'POSITION': $right}", target))
                .mesh();

        float diagonal = (float) Math.sqrt(0.5);
        assertStarts(mesh.normals(), 0, diagonal, diagonal);
        assertStarts(mesh.tangents(), diagonal, diagonal, 0, 1);
        assertStarts(mesh.texCoords(), 0, 2, 2, 2);
        assertStarts(mesh.colors(), 1, 0, 0, 1);
    }

    @Test
    void nodesShareAMeshOnlyIfTheyPoseItAlike() throws IOException {
        String nodes = """
                [0, 10, 0]}, {'mesh': 0, 'skin': 1}, {'mesh': 0, 'skin': 0}, {'mesh': 0},
                {'mesh': 0, 'weights': [1, 0]}, {'mesh': 0, 'weights': [1, 0]}, {'mesh': 0, 'weights': [0, 0]}""";

        List<Model.Part> parts = file.write(
                        folder,
                        MODEL.replace("[0, 10, 0]}", nodes)
                                .replace("'nodes': [0, 1]", "'nodes': [0, 1, 3, 4, 5, 6, 7, 8]")
                                .replace("[1, 2]}", "[1, 2]}, {'joints': [2, 1]}"))
                .load()
                .parts();

        List<Mesh> meshes = parts.stream().map(Model.Part::mesh).toList();
        assertThat(meshes).map(meshes::indexOf).containsExactly(0, 1, 0, 3, 4, 4, 3);
        List<Mesh> unposed = parts.stream().map(Model.Part::unposedMesh).toList();
        assertThat(unposed).map(unposed::indexOf).containsExactly(0, 0, 0, 3, 3, 3, 3);
        assertCorners(parts.get(1), 0, 10, 5, 1, 5, 5, 0, 1, 5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [1, 2]           | [1]                   | mesh 0, primitive 0: vertex 1 uses joint 1, but skin 0 has only 1
            [1, 2]           | [1, 3]                | "joints" must be an index into the 3 nodes
            [1, 2]           | [1, 2, 1]             | skin 0 has 3 joints, but 2 inverse bind matrices
            'skin': 0        | 'skin': 1             | "skin" must be an index into the 1 skins
            $binds           | $points               | "type" must be MAT4
            $binds           | $badBinds             | the inverse bind matrix of joint 1 of skin 0 is not finite
            [0, 10, 0]       | [0, 0, 0], 'rotation': [0, 0, 0, 0] | the transform of node 2 is not finite
            $weights         | $notNumbers           | mesh 0, primitive 0: vertex 2 has the weight NaN
            $weights         | $negative             | mesh 0, primitive 0: vertex 0 has the weight -1.0
            $weights         | $single               | mesh 0, primitive 0: WEIGHTS_0 has 1 elements for 3 vertices
            'WEIGHTS_0'      | 'WEIGHTS_1'           | mesh 0, primitive 0: it has no WEIGHTS_0
            [1, 0],          | [1],                  | primitive 0: it has 2 morph targets, but is given 1 weights
            [1, 0],          | [1e99, 0],            | "weights" must be a finite number
            $right           | $point                | primitive 0: POSITION of morph target 0 has 1 elements for 3
            $right           | $nowhere              | primitive 0: POSITION of morph target 0 holds NaN at vertex 1
            $points          | $nowhere              | mesh 0, primitive 0: the positions hold NaN
            """)
    void aBadSkinOrTargetIsAnErrorThatNamesItsPlace(String good, String bad, String cause) throws IOException {
        float[] binds = new float[32];
        file.floats("binds", "MAT4", binds);
        binds[16] = Float.NaN;
        file.floats("badBinds", "MAT4", binds)
                .floats("notNumbers", "VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 1, Float.NaN, 0, 0)
                .floats("negative", "VEC4", 2, -1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)
                .floats("single", "VEC4", 1, 0, 0, 0)
                .floats("point", "VEC3", 1, 0, 0)
                .floats("nowhere", "VEC3", 0, 0, 0, Float.NaN, 0, 0, 0, 0, 0);

        assertRefused(file.write(folder, weighted(BOUND).replace(good, bad)), cause);
    }

    @Test
    void jointsInACycleOutsideTheSceneAreRefused() throws IOException {
        String json = MODEL.replace("[0, 1]", "[0]").replace("[0, 10, 0]", "[0, 10, 0], 'children': [1]");

        assertRefused(file.write(folder, json), "is in a cycle");
    }

    @Test
    void eachPoseOfAMeshCountsTowardsTheLimits() throws IOException {
        file.sparse("points", 3_000_000, 0, 1, 2);
        List<String> nodes = IntStream.rangeClosed(1, 4)
                .mapToObj(weight -> "{'mesh': 0, 'weights': [" + weight + ", 0]}")
                .toList();
        String json = "'scenes': [{'nodes': [0, 1, 2, 3]}], 'nodes': " + nodes + ", "
                + MODEL.substring(MODEL.indexOf("'meshes'"));

        assertRefused(file.write(folder, json), "limit of 10000000 vertices");
    }

    @Test
    void aSmallFileThatAsksForEndlessMorphingIsRefused() throws IOException {
        file.sparse("points", 3_000_000, 0, 1, 2);
        String json = UNSKINNED
                .replace("'primitives'", "'weights': " + Collections.nCopies(100, 1) + ", 'primitives'")
                .replaceFirst("'targets': .*?]", "'targets': " + Collections.nCopies(100, "{}"));

        assertRefused(file.write(folder, json), "limit of 200000000 vertices to pose");
    }

    private Model.Part part(String json) throws IOException {
        return file.write(folder, json).load().parts().get(0);
    }

    private static String weighted(String json) {
        return json.replace("'primitives'", "'weights': [1, 0], 'primitives'");
    }

    /** Checks where the first triangle's corners lie in the model, in their order. */
    private static void assertCorners(Model.Part part, float... expected) {
        FloatBuffer corners = FloatBuffer.allocate(9);
        for (int corner = 0; corner < 3; corner++) {
            FloatBuffer own =
                    part.mesh().positions().position(3 * part.mesh().indices().get(corner));
            Vector3f placed = part.transform().transformPosition(own.get(), own.get(), own.get(), new Vector3f());
            corners.put(placed.x).put(placed.y).put(placed.z);
        }
        assertStarts(corners.flip(), expected);
    }

    private static void assertStarts(FloatBuffer values, float... expected) {
        float[] first = new float[expected.length];
        values.get(first);
        assertThat(first).containsExactly(expected, within(1e-5f));
    }
}
