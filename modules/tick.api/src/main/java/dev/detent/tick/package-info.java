/**
 * What gameplay code sees of the scheduler: tick functions, timers, levels and frame control.
 *
 * <p>A frame runs the {@linkplain dev.detent.tick.TickGroup tick groups} in order. Each group ends at a <i>barrier</i>,
 * where the game thread waits for the workers. The <i>game thread</i> is the one that built the scheduler. An
 * <i>any-thread function</i> is one that may run on a worker thread.
 *
 * <p>A <i>prerequisite</i> is a function that must finish before another starts, and the link between the two is an
 * <i>edge</i>. A function is <i>demoted</i> when a prerequisite moves it to a later group than it asked for. A function
 * that is registered during a frame, after its group has run, ticks in an extra round called a <i>wave</i>.
 */
@NullMarked
package dev.detent.tick;

import org.jspecify.annotations.NullMarked;
