package dev.detent.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class BackendChoiceTest {
    private static final List<String> PREFERENCE = List.of("best", "*", "fallback");

    private record Fake(String id, String pluginId, Supplier<Optional<String>> probe)
            implements Backend, Provider<Backend> {
        @Override
        public Optional<String> whyUnavailable() {
            return probe.get();
        }

        @Override
        public Backend get() {
            return this;
        }
    }

    private static Fake working(String id) {
        return new Fake(id, id + "-plugin", Optional::empty);
    }

    private static Fake broken(String id) {
        return new Fake(id, id + "-plugin", () -> {
            throw new UnsatisfiedLinkError("no driver");
        });
    }

    private static BackendChoice<Backend> choose(Data requested, Fake... backends) {
        return BackendChoice.choose("renderer", List.<Provider<Backend>>of(backends), requested, PREFERENCE);
    }

    @Test
    void theFirstAvailableBackendWinsAndTheReasonsAreKept() {
        BackendChoice<Backend> choice = choose(Data.absent(), working("fallback"), working("other"), broken("best"));

        assertThat(choice.backend().id()).isEqualTo("other");
        assertThat(choice.passedOver()).containsOnlyKeys("best");
        assertThat(choice.passedOver().get("best")).contains("no driver");
    }

    @Test
    void aRequestedBackendIsNeverSwappedForAnother() {
        assertThatThrownBy(() -> choose(Data.of("best"), broken("best"), working("fallback")))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("\"best\" is unavailable", "no driver");
        assertThatThrownBy(() -> choose(Data.of("bets"), working("best")))
                .hasMessageContaining("did you mean \"best\"");
    }

    @Test
    void withNoBackendAtAllTheErrorAsksForAPlugin() {
        assertThatThrownBy(() -> choose(Data.absent())).hasMessageEndingWith("add a plugin that provides one");
    }

    @Test
    void twoBackendsWithOneIdNameBothPlugins() {
        assertThatThrownBy(() -> choose(Data.absent(), working("best"), new Fake("best", "rival", Optional::empty)))
                .hasMessageContainingAll("best-plugin", "rival");
    }
}
