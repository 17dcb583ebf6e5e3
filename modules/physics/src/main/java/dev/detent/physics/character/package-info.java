/** Moves characters in each step, using only the backend's capsule sweeps. Start at {@link CharacterController}. */
@NullMarked
@Rewound
package dev.detent.physics.character;

import dev.detent.tick.api.state.Rewound;
import org.jspecify.annotations.NullMarked;
