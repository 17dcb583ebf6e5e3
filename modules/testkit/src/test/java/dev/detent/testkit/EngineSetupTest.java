package dev.detent.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The test classes hold the plugin {@code noisy}, which says that it has natives. */
@ExtendWith(DetentExtension.class)
class EngineSetupTest {
    private static final String LOADED = "noisy: loaded";

    @Test
    void aPluginWithNativesIsThereOnlyIfItIsAskedFor(Engines engines) {
        assertThat(engines.empty().start().warnings()).isEmpty();
        assertThat(engines.empty().only().start().warnings()).isEmpty();
        assertThat(engines.empty().withResidentPlugins().start().warnings()).containsExactly(LOADED);
        assertThat(engines.empty().only("noisy").start().warnings()).containsExactly(LOADED);
    }

    @Test
    void aPluginFromCodeStandsInForThatOfTheClassPath(Engines engines) {
        TestEngine game = engines.empty()
                .withResidentPlugins()
                .plugin("noisy", context -> context.warn("faked"))
                .start();

        assertThat(game.warnings()).containsExactly("noisy: faked");
    }

    @Test
    void aMisspeltIdIsRefused(Engines engines) {
        assertThatThrownBy(engines.empty().only("nosy")::start).hasMessageContaining("did you mean \"noisy\"");
    }

    @Test
    void aSceneThatNeedsWhatWasLeftOutSaysHowToAskForIt(Engines engines) {
        EngineSetup setup = engines.sceneText("{\"format\": 1, \"plugins\": {\"noisy\": {}}}");

        assertThat(catchThrowable(setup::start).getSuppressed()[0])
                .hasMessageContainingAll("[noisy]", "withResidentPlugins");
    }

    public static final class Noisy implements Plugin {
        @Override
        public void install(PluginContext context) {
            context.warn("loaded");
        }
    }
}
