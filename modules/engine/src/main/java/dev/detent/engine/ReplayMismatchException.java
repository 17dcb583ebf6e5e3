package dev.detent.engine;

import java.util.List;

/** Says that a replay's state has come to differ from the recorded one. Immutable, and safe on any thread. */
public final class ReplayMismatchException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final long frame;
    private final String[] setupDifferences;

    ReplayMismatchException(long frame, List<String> setupDifferences) {
        super(describe(frame, setupDifferences));
        this.frame = frame;
        this.setupDifferences = setupDifferences.toArray(String[]::new);
    }

    /** The first frame after which the state differs; 0 if it does as soon as the scene has loaded. */
    public long frame() {
        return frame;
    }

    /** A sentence for each thing that differs between the two runs, such as a plugin's version. */
    public List<String> setupDifferences() {
        return List.of(setupDifferences);
    }

    private static String describe(long frame, List<String> differences) {
        String what =
                "the replay differs from the recording in frame " + frame + (frame == 0 ? ", as the scene loads" : "");
        return differences.isEmpty()
                ? what + ". The set-up is the same, so the game itself does not repeat; \"detent verify\" with "
                        + "--replay finds the cause"
                : what + ". This differs in the set-up:\n  " + String.join("\n  ", differences);
    }
}
