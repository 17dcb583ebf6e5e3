/** Writes a tick plan as text, JSON and DOT, with similar functions grouped into rows. */
@NullMarked
package dev.detent.insight.plan;

import org.jspecify.annotations.NullMarked;
