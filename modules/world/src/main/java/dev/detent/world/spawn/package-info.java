/** Plans which actors a spawn or a level creates, and checks the plan before any of them exists. */
@NullMarked
package dev.detent.world.spawn;

import org.jspecify.annotations.NullMarked;
