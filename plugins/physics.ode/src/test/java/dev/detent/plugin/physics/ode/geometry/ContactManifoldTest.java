package dev.detent.plugin.physics.ode.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ContactManifoldTest {
    @Test
    void thinningALineOfPointsKeepsBothEndsAndADeeperMiddle() {
        assertThat(thinnedLine(1e-9)).containsExactlyInAnyOrder(-3.0, 3.0);
        assertThat(thinnedLine(0.01)).containsExactlyInAnyOrder(-3.0, 0.0, 3.0);
    }

    private static List<Double> thinnedLine(double middleDepth) {
        List<ContactPoint> points = IntStream.of(1, -3, 0, 2, 3, -1, -2)
                .mapToObj(x -> new ContactPoint(
                        new Vector3d(x, 0, 0), new Vector3d(x, 0, 0), new Vector3d(0, 1, 0), x == 0 ? -middleDepth : 0))
                .toList();
        return ContactManifold.reduce(points).stream()
                .map(point -> point.onFirst().x())
                .toList();
    }
}
