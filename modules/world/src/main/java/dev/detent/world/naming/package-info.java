/** The rule that numbers an actor's components, which specs and spawns share. */
@NullMarked
package dev.detent.world.naming;

import org.jspecify.annotations.NullMarked;
