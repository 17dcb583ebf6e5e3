package dev.detent.benchmarks.crowd;

/** Is copied at run time to make each class of Artemis component for functions on intervals. */
public final class ArtemisTimedCounterTemplate extends ArtemisCrowd.TimedCounter {}
