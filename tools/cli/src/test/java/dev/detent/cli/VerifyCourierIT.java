package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class VerifyCourierIT {
    /** In these frames the courier walks, fades into lifting, takes the parcel on a socket, and sets off. */
    @Test
    void itHasNoDifferenceAndNoFieldIsLeftOut() {
        Path example = Outcome.ROOT.resolve("examples/courier");

        Outcome outcome = Outcome.verifyHere(List.of(
                example.resolve("scene.json").toString(),
                "--plugins=" + example.resolve("target/courier.jar"),
                "--frames=180"));

        assertThat(outcome.code()).as(outcome.out() + outcome.err()).isZero();
        assertThat(outcome.success()).startsWith("No difference in 180 frames");
        assertThat(outcome.err()).doesNotContain("digest");
    }
}
