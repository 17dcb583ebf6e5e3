package dev.detent.physics.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.engine.Engine;
import dev.detent.physics.Body;
import dev.detent.physics.Shape;
import dev.detent.world.DebugDraw;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColliderOutlinesTest implements DebugDraw {
    private final List<Vector3f> ends = new ArrayList<>();
    private final Set<Integer> colours = new HashSet<>();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'box': [2, 6, 2]                                    | 6
            'sphere': 1.5                                       | 3
            'capsule': {'radius': 0.5, 'height': 4}             | 4
            """)
    void anOutlineReachesAsFarAsItsScaledAndTurnedShape(String shape, float reach) {
        String scene = "{'format': 1, 'actors': [{'name': 'a', 'position': [10, 0, 0], 'rotation': [0, 0, 90],"
                + " 'scale': 2, 'components': [{'type': 'body', " + shape + "}]}]}";
        try (Engine engine = Engine.builder()
                .sceneText(scene.replace('\'', '"'), Path.of("s.json"))
                .build()) {
            engine.world().components(Body.class).forEach(new ColliderOutlines(this)::draw);
        }

        assertThat(ends.stream().mapToDouble(end -> end.x).max().orElseThrow()).isCloseTo(10 + reach, within(1e-4));
        assertThat(ends.stream().mapToDouble(end -> end.x).min().orElseThrow()).isCloseTo(10 - reach, within(1e-4));
        assertThat(colours).containsExactly(0x30e050);
    }

    @Test
    void aCylindersOutlineIsItsRimsAndAHeightFieldsIsItsGrid() {
        ColliderOutlines outlines = new ColliderOutlines(this);
        outlines.draw(new Shape.Cylinder(2, 6), new Matrix4f());
        assertThat(ends).hasSize(2 * (2 * 24 + 4)).allSatisfy(end -> {
            assertThat(Math.hypot(end.x, end.z)).isCloseTo(2, within(1e-5));
            assertThat(Math.abs(end.y)).isEqualTo(3);
        });

        ends.clear();
        outlines.draw(Shape.heightField(4, 2, new float[][] {{0, 1, 2}, {3, 4, 5}}), new Matrix4f());
        assertThat(ends).hasSize(2 * 7).allMatch(end -> end.y == 2.5f + end.x / 2 + 1.5f * end.z);
    }

    @Override
    public boolean isEnabled() {
        return true;
    }

    @Override
    public void line(Vector3fc from, Vector3fc to, int rgb) {
        ends.add(new Vector3f(from));
        ends.add(new Vector3f(to));
        colours.add(rgb);
    }

    @Override
    public void box(Matrix4fc transform, int rgb) {
        line(new Vector3f(-0.5f).mulPosition(transform), new Vector3f(0.5f).mulPosition(transform), rgb);
    }

    @Override
    public void text(int x, int y, String text, int rgb) {
        throw new AssertionError("An outline has no text.");
    }
}
