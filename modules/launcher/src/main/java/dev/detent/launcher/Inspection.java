package dev.detent.launcher;

import dev.detent.engine.Engine;
import dev.detent.insight.plan.PlanFormat;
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
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** One look at a scene's plan. Making it checks the flags. */
final class Inspection {
    private final Console console;
    private final Path scene;
    private final Engine.Builder builder;
    private final KeepGoing keepGoing;
    private final FrameLoop loop;
    private final PlanFormat format;
    private final Optional<Data> why;

    Inspection(Arguments arguments, Console console) {
        this.console = console;
        scene = arguments.scene();
        builder = EngineFlags.builder(arguments).onWarning(console::warning);
        keepGoing = new KeepGoing(arguments, builder, console);
        loop = FrameLoop.of(arguments, 0);
        format = arguments.text(Flag.FORMAT).map(Inspection::format).orElse(PlanFormat.TEXT);
        why = arguments.text(Flag.WHY).map(name -> Data.of(name).at(Location.named(Flag.WHY.toString())));
    }

    /** Returns the exit code. */
    int execute(PrintStream out, Watchdog watchdog) {
        try (Engine engine = watchdog.load(builder, scene)) {
            loop.run(engine, console, watchdog, () -> false);
            TickPlan plan = engine.plan();
            if (plan.frame() < loop.frames()) {
                console.message("The game quit in frame " + plan.frame() + ".");
            }
            console.progress("");
            write(plan, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return keepGoing.hasFailed() ? 1 : 0;
    }

    /** It is UTF-8 in any locale, as JSON and Graphviz require. */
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
            throw Data.of(name).at(Location.named(Flag.FORMAT.toString())).unknown("format", names);
        }
        return PlanFormat.values()[index];
    }
}
