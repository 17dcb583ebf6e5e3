package dev.detent.cli.link.image;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.plugin.Data;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ManifestJvmOptionsTest {
    private static List<Data> options(String words) {
        return Stream.of(words.split(" ")).map(Data::of).toList();
    }

    /** It starts no JVM, which would fill this machine's memory if the test failed. */
    @Test
    void noJvmStartsWithBothAServersCollectorAndItsHeap() {
        assertThat(ManifestJvmOptions.trialStarts(
                        options("-XX:+UseZGC -Xms64g -Xmx64g -XX:+AlwaysPreTouch -ea -da:acme...")))
                .containsExactly(options("-Xms64g -Xmx64g -ea -da:acme..."), options("-XX:+UseZGC"));
    }
}
