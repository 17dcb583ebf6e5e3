package dev.detent.animation.definition;

/** A named moment of a clip. */
public record ClipEvent(long nanos, String name) {}
