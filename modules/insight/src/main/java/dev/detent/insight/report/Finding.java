package dev.detent.insight.report;

/**
 * An answer in words.
 *
 * @param frame the frame whose timeline shows it; 0 if none does
 */
record Finding(String headline, String text, long frame) {}
