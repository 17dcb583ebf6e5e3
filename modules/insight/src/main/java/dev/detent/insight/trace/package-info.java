/** Writes a profile in the Chrome trace format, which Perfetto opens. */
@NullMarked
package dev.detent.insight.trace;

import org.jspecify.annotations.NullMarked;
