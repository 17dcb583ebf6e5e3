/**
 * The graph of prerequisites and sets, which decides order, demotion and priority and refuses cycles. Functions without
 * edges are not in it.
 */
@NullMarked
package dev.detent.tick.scheduler.graph;

import org.jspecify.annotations.NullMarked;
