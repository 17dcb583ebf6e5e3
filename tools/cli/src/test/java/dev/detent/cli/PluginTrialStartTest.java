package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.cli.trial.PluginTrialStart;
import dev.detent.plugin.Data;
import java.util.List;
import org.junit.jupiter.api.Test;

class PluginTrialStartTest {
    @Test
    void theSettingsOfASceneThatOpensAWindowOpenNoneInATrial() {
        // A window system that does not exist makes any attempt fail, on a machine with a display too.
        Data render = Data.object()
                .put("window", Data.of(true))
                .put("windowSystem", Data.of("no-such-system"))
                .build();

        PluginTrialStart trial = PluginTrialStart.of(
                List.of(), Data.object().put("render", render).build());

        assertThat(trial.startFailure()).isEmpty();
        assertThat(trial.failures()).isEmpty();
        assertThat(trial.settingsSchemas()).containsKey("render");
    }
}
