/** Actors' poses in flat pages, with the published copies that any-thread functions read. */
@NullMarked
package dev.detent.world.pose;

import org.jspecify.annotations.NullMarked;
