package dev.detent.engine;

import dev.detent.engine.saves.SaveService;
import dev.detent.plugin.RunControl;
import dev.detent.tick.TickControl;
import dev.detent.tick.scheduler.host.CurrentFrame;
import java.util.OptionalInt;

/** The {@link RunControl} service. A restore undoes what a frame has asked for, but not the closing of the window. */
final class ExitRequest implements RunControl {
    private final TickControl control;
    private final CurrentFrame frame;
    private final SaveService saves;

    /** What a frame has asked for. */
    OptionalInt byFrame = OptionalInt.empty();

    private OptionalInt fromOutside = OptionalInt.empty();

    ExitRequest(TickControl control, CurrentFrame frame, SaveService saves) {
        this.control = control;
        this.frame = frame;
        this.saves = saves;
    }

    @Override
    public void quit(int code) {
        if (code < 0 || code > 255) {
            throw new IllegalArgumentException("An exit code must be from 0 to 255, but is " + code + ".");
        }
        control.requireGameThread("RunControl.quit");
        // A component that quits as it ends means its actor's death, and not a restore or a load.
        if (code().isPresent() || saves.isReplacingState()) {
            return;
        }
        if (frame.isSimulating()) {
            byFrame = OptionalInt.of(code);
        } else {
            fromOutside = OptionalInt.of(code);
        }
    }

    OptionalInt code() {
        return fromOutside.isPresent() ? fromOutside : byFrame;
    }
}
