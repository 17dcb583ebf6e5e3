/** How the parts of the SDK list their state, for digests, comparisons, snapshots and saves. */
@NullMarked
package dev.detent.tick.api.state;

import org.jspecify.annotations.NullMarked;
