package dev.detent.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.plugin.Data;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A picture that has less than the scene asks for comes with one warning. */
class WarningsTest extends SceneFixture {
    private static final String EYE = "{'name': 'eye', 'components': [{'type': 'camera'}]}";

    @ParameterizedTest
    @ValueSource(strings = {"auto", "optional"})
    void aFallbackIsAnnouncedWithItsCauseBeforeTheFirstFrame(String backend) {
        engine =
                scene(backend, "").provider(RenderBackend.class, new NoDriver()).build();

        assertThat(warnings).containsExactly("render: drawing with able, as opengl is unavailable: no driver");
    }

    @ParameterizedTest
    @CsvSource({"16, 0", "17, 1"})
    void moreLightsInViewThanASnapshotHolds(int lights, int expected) {
        start(
                "able",
                EYE + ", {'name': 'lamp', 'position': [0, 0, -5], 'repeat': {'count': [1, 1, " + lights + "],"
                        + " 'step': [0, 0, -1]}, 'components': [{'type': 'light', 'kind': 'point'}]}");

        snapshot();
        snapshot();

        assertThat(warnings).hasSize(expected).allMatch(warning -> warning.contains("more than 16 lights"));
    }

    @Test
    void fewerSamplesThanWereAskedFor() {
        engine = scene("able", EYE)
                .setting("render", "width", Data.of(8192))
                .setting("render", "height", Data.of(4096))
                .build();

        snapshot();
        snapshot();

        assertThat(warnings)
                .containsExactly("render: a picture of 8192x4096 is too large for 4 samples a pixel, and gets 2");
    }

    private static final class NoDriver implements RenderBackend {
        @Override
        public String id() {
            return "opengl";
        }

        @Override
        public Optional<String> whyUnavailable() {
            return Optional.of("no driver");
        }

        @Override
        public Renderer open(RenderSettings settings) {
            throw new AssertionError("It is unavailable.");
        }
    }
}
