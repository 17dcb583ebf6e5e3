package com.example.match;

import dev.detent.plugin.Default;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.plugin.Range;
import dev.detent.plugin.RunControl;
import dev.detent.tick.TimerSpec;
import java.time.Duration;

/** Ends the run when the match's time is up. */
public final class MatchTimer implements Plugin {
    record Settings(@Default("300") @Range(above = 0) Duration seconds) {}

    @Override
    public void install(PluginContext context) {
        Settings settings = context.settings(Settings.class);
        RunControl run = context.service(RunControl.class);
        context.timers().start(TimerSpec.after(settings.seconds()), timer -> run.quit(0));
    }
}
