/** Actors' poses in flat pages, with the published copies that any-thread functions read. */
@NullMarked
@Rewound
package dev.detent.world.pose;

import dev.detent.tick.api.state.Rewound;
import org.jspecify.annotations.NullMarked;
