/** Turns the spans of a run into a profile, in memory that grows neither with the run nor with the scene. */
@NullMarked
package dev.detent.insight.recording;

import org.jspecify.annotations.NullMarked;
