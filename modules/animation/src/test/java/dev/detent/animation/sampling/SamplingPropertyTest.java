package dev.detent.animation.sampling;

import static dev.detent.assets.ClipChannel.Interpolation.CUBIC;
import static dev.detent.assets.ClipChannel.Interpolation.STEP;
import static dev.detent.assets.ClipChannel.Property.MORPH_WEIGHTS;
import static dev.detent.assets.ClipChannel.Property.ROTATION;
import static dev.detent.assets.ClipChannel.Property.SCALE;
import static dev.detent.assets.ClipChannel.Property.TRANSLATION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.assets.Clip;
import dev.detent.assets.ClipChannel;
import dev.detent.assets.Model;
import dev.detent.assets.ModelNode;
import dev.detent.world.Rotations;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Compares random clips with glTF's formulas, in doubles. */
class SamplingPropertyTest {
    private static final int NODES = 7;
    private static final int TARGETS = 2;

    @Test
    void aPoseFollowsTheFormulasOfGltf() {
        for (long seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            Model model = randomModel(random);
            ClipLibrary library = libraryOf(model);
            Clip clip = model.clips().get(0);
            float time = random.nextInt(4) == 0 ? clip.channels().get(0).times()[0] : random.nextFloat(3);
            float[] matrices = new float[12 * NODES];
            float[] weights = new float[TARGETS * NODES];
            mix(library, library.whole(), time, 1).writePose(library.whole(), null, 1, matrices, weights);

            Matrix4d[] expected = new Matrix4d[NODES];
            for (int i = 0; i < NODES; i++) {
                ModelNode node = model.nodes().get(i);
                double[] t = value(
                        clip,
                        i,
                        TRANSLATION,
                        time,
                        node.translation().x(),
                        node.translation().y(),
                        node.translation().z());
                double[] r = value(
                        clip,
                        i,
                        ROTATION,
                        time,
                        node.rotation().x(),
                        node.rotation().y(),
                        node.rotation().z(),
                        node.rotation().w());
                double[] s = value(clip, i, SCALE, time, 1, 1, 1);
                expected[i] = new Matrix4d()
                        .translate(new Vector3d(t))
                        .rotate(new Quaterniond(r[0], r[1], r[2], r[3]).normalize())
                        .scale(new Vector3d(s));
                if (node.parent() >= 0) {
                    expected[i].mulLocal(expected[node.parent()]);
                }
                for (int at = 0; at < 12; at++) {
                    assertThat((double) matrices[12 * i + at])
                            .as("seed %d, node %d", seed, i)
                            .isCloseTo(expected[i].get(at % 4, at / 4), within(2e-4));
                }
                assertThat((double) weights[TARGETS * i + 1])
                        .isCloseTo(value(clip, i, MORPH_WEIGHTS, time, 0, 0.5)[1], within(1e-5));
            }
        }
    }

    @Test
    void aChainGivesTheBitsOfTheWholePoseAndBothStayWithinTheLimits() {
        for (long seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            ClipLibrary library = libraryOf(randomModel(random));
            NodeTurns turns = new NodeTurns();
            turns.set(random.nextInt(NODES), Rotations.aboutX(1));
            turns.set(random.nextInt(NODES), Rotations.aboutY(2));
            float time = random.nextFloat(3);
            float share = random.nextInt(3) / 2f;
            float[] matrices = new float[12 * NODES];
            float[] weights = new float[TARGETS * NODES];
            mix(library, library.whole(), time, share).writePose(library.whole(), turns, 1, matrices, weights);

            for (int node = 0; node < NODES; node++) {
                ClipRig chain = library.chainTo(node);
                Matrix4f matrix = mix(library, chain, time, share).lastNodeMatrix(chain, turns, 1, new Matrix4f());
                for (int at = 0; at < 12; at++) {
                    assertThat(Float.floatToIntBits(matrix.get(at % 4, at / 4)))
                            .isEqualTo(Float.floatToIntBits(matrices[12 * node + at]));
                }
                assertThat(chain.skeleton().size()).isEqualTo(library.skeleton().chainTo(node).length);
                assertThat(matrix.getTranslation(new Vector3f()).length())
                        .isLessThanOrEqualTo(library.limits().distance(node));
                assertThat(matrix.transformDirection(new Vector3f(0.6f, 0, 0.8f))
                                .length())
                        .isLessThanOrEqualTo(library.limits().scale(node));
                assertThat(Math.abs(weights[TARGETS * node]))
                        .isLessThanOrEqualTo(library.limits().morphWeight(TARGETS * node) + 1e-6f);
            }
        }
    }

    private static PoseMixer mix(ClipLibrary library, ClipRig rig, float time, float shareOfFirst) {
        PoseMixer mixer = library.mixer();
        mixer.start(rig);
        for (int clip = 0; clip < 2; clip++) {
            float weight = clip == 0 ? shareOfFirst : 1 - shareOfFirst;
            if (weight > 0) {
                mixer.add(rig, clip, time, weight, true);
            }
        }
        mixer.mergeLayer(rig, 1, null, true);
        return mixer;
    }

    private static ClipLibrary libraryOf(Model model) {
        ClipLibrary.Builder library = new ClipLibrary.Builder(Skeleton.of(model.nodes()), null);
        library.addOwn(model);
        return library.build();
    }

    private static Model randomModel(Random random) {
        Model.Builder model = Model.builder();
        for (int i = 0; i < NODES; i++) {
            model.addNode(ModelNode.of(
                            "n" + i,
                            random.nextInt(-1, i),
                            new Vector3f(numbers(random, 3, 1)),
                            Rotations.aboutZ(random.nextFloat(6)),
                            new Vector3f(1))
                    .withMorphWeights(0, 0.5f));
        }
        for (int clip = 0; clip < 2; clip++) {
            float[][] timings = {{0.2f, 0.7f, 1.2f, 1.7f}, {0, 0.1f, 0.15f, 2, 2, 2.5f}, {1}};
            List<ClipChannel> channels = new ArrayList<>();
            for (int slot = 0; slot < 4 * NODES; slot++) {
                if (slot == 0 || random.nextInt(3) > 0) {
                    channels.add(randomChannel(
                            random, slot / 4, ClipChannel.Property.values()[slot % 4], timings[random.nextInt(3)]));
                }
            }
            model.addClip(Clip.of("c" + clip, channels));
        }
        return model.build();
    }

    /** A small spread makes neighbouring rotations close, which takes the quick path. */
    private static ClipChannel randomChannel(Random random, int node, ClipChannel.Property property, float[] times) {
        ClipChannel.Interpolation interpolation = ClipChannel.Interpolation.values()[random.nextInt(3)];
        int width = property == ROTATION ? 4 : property == MORPH_WEIGHTS ? TARGETS : 3;
        float spread = List.of(0f, 0.05f, 1f).get(random.nextInt(3));
        float[] middle = numbers(random, width, 1);
        float[] values = numbers(random, width * times.length * (interpolation == CUBIC ? 3 : 1), spread);
        for (int i = 0; i < values.length; i++) {
            values[i] += interpolation == CUBIC && i / width % 3 != 1 ? 0 : middle[i % width];
        }
        return ClipChannel.of(node, property, interpolation, times, values);
    }

    private static float[] numbers(Random random, int count, float size) {
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = size * random.nextFloat(-1, 1);
        }
        return numbers;
    }

    private static double[] value(Clip clip, int node, ClipChannel.Property property, double time, double... rest) {
        return clip.channels().stream()
                .filter(channel -> channel.node() == node && channel.property() == property)
                .findFirst()
                .map(channel -> sample(channel, time))
                .orElse(rest);
    }

    private static double[] sample(ClipChannel channel, double time) {
        float[] times = channel.times();
        int key = Math.max(
                0,
                (int) IntStream.range(0, times.length)
                                .filter(i -> times[i] <= time)
                                .count()
                        - 1);
        int next = Math.min(key + 1, times.length - 1);
        double span = times[next] - times[key];
        double t = span == 0 || channel.interpolation() == STEP ? 0 : Math.max(0, time - times[key]) / span;
        float[] v = channel.values();
        int w = channel.width();
        if (channel.interpolation() == CUBIC) {
            return IntStream.range(0, w)
                    .mapToDouble(i -> (2 * t * t * t - 3 * t * t + 1) * v[(3 * key + 1) * w + i]
                            + span * (t * t * t - 2 * t * t + t) * v[(3 * key + 2) * w + i]
                            + (3 * t * t - 2 * t * t * t) * v[(3 * next + 1) * w + i]
                            + span * (t * t * t - t * t) * v[3 * next * w + i])
                    .toArray();
        }
        if (channel.property() == ROTATION) {
            Quaterniond q = quaternion(v, 4 * key).slerp(quaternion(v, 4 * next), t);
            return new double[] {q.x, q.y, q.z, q.w};
        }
        return IntStream.range(0, w)
                .mapToDouble(i -> (1 - t) * v[key * w + i] + t * v[next * w + i])
                .toArray();
    }

    private static Quaterniond quaternion(float[] values, int at) {
        return new Quaterniond(values[at], values[at + 1], values[at + 2], values[at + 3]).normalize();
    }
}
