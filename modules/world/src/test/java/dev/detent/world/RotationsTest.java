package dev.detent.world;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RotationsTest {
    @ParameterizedTest
    @ValueSource(floats = {0, 1e-4f, 0.7f, -2, 3.5f, 9})
    void theyAreTheRotationsThatJomlMakes(float angle) {
        Vector3f axis = new Vector3f(1, -2, 3);
        Quaternionf from = new Quaternionf().rotationXYZ(0.1f, 0.2f, 0.3f);
        Quaternionf to = new Quaternionf(from).rotateAxis(angle, axis);

        assertNear(Rotations.aboutX(angle), new Quaternionf().rotationX(angle));
        assertNear(Rotations.aboutY(angle), new Quaternionf().rotationY(angle));
        assertNear(Rotations.aboutZ(angle), new Quaternionf().rotationZ(angle));
        assertNear(Rotations.about(axis, angle), new Quaternionf().rotationAxis(angle, axis));
        assertNear(Rotations.slerp(from, to, 0.3f, new Quaternionf()), from.slerp(to, 0.3f, new Quaternionf()));
    }

    @Test
    void aZeroAxisGivesNoRotation() {
        assertThat(Rotations.about(new Vector3f(), 1)).isEqualTo(new Quaternionf());
    }

    private static void assertNear(Quaternionfc actual, Quaternionfc expected) {
        assertThat(actual.equals(expected, 1e-5f))
                .as("%s is near %s", actual, expected)
                .isTrue();
    }
}
