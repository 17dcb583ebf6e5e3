/** Ray casts, sweeps and overlaps: checks their arguments, and filters and orders what a backend finds. */
@NullMarked
package dev.detent.physics.query;

import org.jspecify.annotations.NullMarked;
