package dev.detent.physics.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.physics.CompoundShape;
import dev.detent.physics.HeightField;
import dev.detent.physics.Shape;
import java.util.Collections;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LoadedShapesTest {
    private static final HeightField FIELD = Shape.heightField(10, 10, new float[10][10]);

    private final LoadedShapes shapes = new LoadedShapes(1 << 20);

    static List<Shape> costlyShapes() {
        Shape hull = Shape.hull(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1);
        CompoundShape.Part part = new CompoundShape.Part(new Shape.Sphere(1), new Vector3f(), new Quaternionf());
        return List.of(FIELD, FIELD.toMesh(), hull, Shape.compound(Collections.nCopies(8, part)));
    }

    @ParameterizedTest
    @MethodSource("costlyShapes")
    void moreScalesThanFitInHalfTheHeapAreRefused(Shape shape) {
        assertThatThrownBy(() -> {
                    for (int i = 0; i < 1000; i++) {
                        shapes.scaled(shape, new Vector3f(2 + i / 1000f));
                    }
                })
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("half the JVM's heap of 1 MiB");
    }

    @Test
    void equalScalesShareACopyInAnyOrder() {
        Shape first = shapes.scaled(FIELD, new Vector3f(2));
        for (int i = 0; i < 1000; i++) {
            shapes.scaled(FIELD, new Vector3f(3));

            assertThat(shapes.scaled(FIELD, new Vector3f(2))).isSameAs(first);
        }
    }
}
