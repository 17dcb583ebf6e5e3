package dev.detent.world.actions;

/** The actions of the frames at one moment; see {@link ActionValues}. */
public final class ActionCopy {
    double[] now = {};
    double[] before = {};
    double[] fed = {};
    double[] fedBefore = {};
}
