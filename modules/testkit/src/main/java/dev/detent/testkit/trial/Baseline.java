package dev.detent.testkit.trial;

import java.util.ArrayList;
import java.util.List;

/** What the first run of a test saw, which the later runs are compared with. */
final class Baseline {
    /** The states of each engine, in the order in which the test started the engines. */
    final List<List<FrameState>> engines = new ArrayList<>();

    boolean started;

    /** A run that failed may have stopped short, so only what it reached can be compared. */
    boolean complete;
}
