package dev.detent.benchmarks.animation;

import dev.detent.benchmarks.harness.BenchmarkPicture;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;

/** What a side shows in one frame: its picture, and then where some bones of each character are. */
final class CrowdPoses {
    /** Each is at the end of a chain, so it depends on all the bones above it. */
    private static final List<String> BONES = List.of("tuft2", "index2.L", "ring2.R", "toes.L", "toes.R");

    private final byte[] encoded;

    CrowdPoses(byte[] encoded) {
        this.encoded = encoded;
    }

    static CrowdPoses of(AnimatedCrowd crowd, int characters) {
        ByteBuffer bytes = ByteBuffer.allocate(BenchmarkPicture.BYTES + characters * BONES.size() * 3 * Float.BYTES);
        FloatBuffer positions = bytes.put(crowd.picture().rgba()).asFloatBuffer();
        for (int character = 0; character < characters; character++) {
            for (String bone : BONES) {
                positions.put(crowd.bonePosition(character, bone));
            }
        }
        return new CrowdPoses(bytes.array());
    }

    byte[] encoded() {
        return encoded;
    }

    BenchmarkPicture picture() {
        return new BenchmarkPicture(Arrays.copyOf(encoded, BenchmarkPicture.BYTES));
    }

    /** The furthest that a bone is from the same bone of another side, in metres. */
    double largestGap(CrowdPoses other) {
        FloatBuffer ours = positions();
        FloatBuffer theirs = other.positions();
        double largest = 0;
        while (ours.hasRemaining()) {
            double inPlane = Math.hypot(ours.get() - theirs.get(), ours.get() - theirs.get());
            largest = Math.max(largest, Math.hypot(inPlane, ours.get() - theirs.get()));
        }
        return largest;
    }

    private FloatBuffer positions() {
        return ByteBuffer.wrap(encoded).position(BenchmarkPicture.BYTES).asFloatBuffer();
    }
}
