/** Writes the objects of a game to a save by name, and makes them again within the rules for a stranger's file. */
@NullMarked
package dev.detent.state.save;

import org.jspecify.annotations.NullMarked;
