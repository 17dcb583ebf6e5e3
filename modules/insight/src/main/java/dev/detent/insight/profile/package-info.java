/** What was recorded of a run, to be read. All times are nanoseconds, and moments count from the recording's start. */
@NullMarked
package dev.detent.insight.profile;

import org.jspecify.annotations.NullMarked;
