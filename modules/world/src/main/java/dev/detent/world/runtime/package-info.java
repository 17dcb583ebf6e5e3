/** The running world: its actors, components and levels, and their life cycle. Plugins cannot see this package. */
@NullMarked
@Rewound
package dev.detent.world.runtime;

import dev.detent.tick.api.state.Rewound;
import org.jspecify.annotations.NullMarked;
