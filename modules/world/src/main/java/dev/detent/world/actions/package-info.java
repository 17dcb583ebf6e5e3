/** Turns the players' controls into named actions. */
@NullMarked
package dev.detent.world.actions;

import org.jspecify.annotations.NullMarked;
