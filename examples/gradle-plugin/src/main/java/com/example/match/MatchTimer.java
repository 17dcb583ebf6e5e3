package com.example.match;

import dev.detent.plugin.Data;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.plugin.RunControl;
import dev.detent.tick.TimerSpec;
import java.time.Duration;
import java.util.Set;

/** Ends the run when the match's time is up. */
public final class MatchTimer implements Plugin {
    @Override
    public void install(PluginContext context) {
        Data settings = context.settings().allowKeys("the match timer's settings", Set.of("seconds"));
        float seconds = settings.get("seconds").or(300).asPositiveFloat();
        RunControl run = context.service(RunControl.class);
        context.timers().start(TimerSpec.after(Duration.ofMillis((long) (1000 * seconds))), timer -> run.quit(0));
    }
}
