/**
 * The live graph of prerequisites and sets: cycle checks, order, demotion and priority. Functions without edges stay
 * out of it.
 */
@NullMarked
package dev.detent.tick.scheduler.graph;

import org.jspecify.annotations.NullMarked;
