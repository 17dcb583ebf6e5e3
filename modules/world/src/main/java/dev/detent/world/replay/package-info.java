/** What a recording needs to know of the SDK's plugins. */
@NullMarked
package dev.detent.world.replay;

import org.jspecify.annotations.NullMarked;
