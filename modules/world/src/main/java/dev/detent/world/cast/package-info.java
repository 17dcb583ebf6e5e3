/** Turns actor specs into named roles, and checks them before any actor exists. */
@NullMarked
package dev.detent.world.cast;

import org.jspecify.annotations.NullMarked;
