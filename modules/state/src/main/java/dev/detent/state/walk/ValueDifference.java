package dev.detent.state.walk;

/** A value that differs between two listings. Each side is its text, or {@link StateListing#ABSENT}. */
public record ValueDifference(StatePath path, String first, String second) {}
