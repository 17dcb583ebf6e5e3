package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A difference in the sample game would be a false alarm, and so a fault in the digest. */
class VerifyLanternIT {
    @ParameterizedTest
    @CsvSource({"physx, 3", "ode, 4"})
    void itHasNoDifferenceAndNoFieldIsLeftOut(String backend, int seed) {
        Outcome outcome = Outcome.verifyHere(List.of(
                Lantern.SCENE.toString(),
                "--plugins=" + Lantern.JAR,
                "--physics=" + backend,
                "--random-input=" + seed,
                "--frames=90"));

        assertThat(outcome.code()).as(outcome.out() + outcome.err()).isZero();
        assertThat(outcome.success()).startsWith("No difference in 90 frames");
        assertThat(outcome.err()).doesNotContain("digest");
    }
}
