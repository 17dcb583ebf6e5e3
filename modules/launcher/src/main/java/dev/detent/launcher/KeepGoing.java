package dev.detent.launcher;

import dev.detent.engine.Engine;
import java.util.function.Consumer;

/** Carries out {@code --keep-going}: shows each failure, and remembers that there was one. */
final class KeepGoing {
    private boolean failed;

    KeepGoing(Arguments arguments, Engine.Builder builder, Console console) {
        if (arguments.has(Flag.KEEP_GOING)) {
            Consumer<RuntimeException> report = failure -> {
                failed = true;
                console.failure(failure, arguments.has(Flag.VERBOSE));
            };
            builder.keepGoing(report::accept).skipBrokenPlugins((id, failure) -> report.accept(failure));
        }
    }

    boolean hasFailed() {
        return failed;
    }
}
