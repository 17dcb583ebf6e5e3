/** The result of profiling a run. All times are in nanoseconds, counted from the start of the recording. */
@NullMarked
package dev.detent.insight.profile;

import org.jspecify.annotations.NullMarked;
