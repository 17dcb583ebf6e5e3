package dev.detent.launcher.command;

import dev.detent.engine.Engine;
import dev.detent.insight.plan.PlanFormat;
import dev.detent.launcher.flags.LauncherFlag;
import dev.detent.launcher.flags.ParsedFlags;
import dev.detent.launcher.output.RunConsole;
import dev.detent.launcher.watchdog.RunWatchdog;
import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import dev.detent.tick.TickPlan;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The {@code inspect} command, which prints a scene's tick plan. The constructor checks the flags. */
public final class InspectCommand {
    private final RunConsole console;
    private final EngineFromFlags setup;
    private final FrameLoop loop;
    private final PlanFormat format;
    private final Optional<Data> why;

    public InspectCommand(ParsedFlags flags, RunConsole console) {
        this.console = console;
        setup = new EngineFromFlags(flags, console);
        loop = new FrameLoop(flags, 0, setup.builder);
        format = flags.text(LauncherFlag.FORMAT).map(InspectCommand::format).orElse(PlanFormat.TEXT);
        why = flags.text(LauncherFlag.WHY).map(name -> Data.of(name).at(Location.named(LauncherFlag.WHY.toString())));
    }

    /** Returns the exit code. */
    public int execute(PrintStream out, RunWatchdog watchdog) {
        try (Engine engine = watchdog.load(setup.builder, setup.scene)) {
            loop.run(engine, console, watchdog, () -> false);
            TickPlan plan = engine.plan();
            if (loop.framesRun(engine) < loop.frames()) {
                console.message((engine.exitCode().isPresent() ? "The game quit" : "The recording ended") + " in frame "
                        + engine.playedFrames() + ".");
            }
            console.progress("");
            write(plan, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return setup.exitCode();
    }

    /** Writes UTF-8 in any locale, as JSON and Graphviz require. */
    private void write(TickPlan plan, PrintStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        if (why.isPresent()) {
            format.explain(plan, why.get(), text);
        } else {
            format.write(plan, text);
        }
        text.flush();
    }

    private static PlanFormat format(String name) {
        List<String> names = Stream.of(PlanFormat.values())
                .map(format -> format.name().toLowerCase(Locale.ROOT))
                .toList();
        int index = names.indexOf(name.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw Data.of(name)
                    .at(Location.named(LauncherFlag.FORMAT.toString()))
                    .unknown("format", names);
        }
        return PlanFormat.values()[index];
    }
}
