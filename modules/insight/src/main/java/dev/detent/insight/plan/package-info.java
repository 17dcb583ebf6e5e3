/** Describes a frame's plan to people and to tools: as text, JSON and DOT, with repeated actors folded. */
@NullMarked
package dev.detent.insight.plan;

import org.jspecify.annotations.NullMarked;
