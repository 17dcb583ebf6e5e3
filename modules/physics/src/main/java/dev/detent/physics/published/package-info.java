/**
 * The results of the last step as gameplay sees them: poses, velocities and contact events. Only the game thread uses
 * this state, so gameplay can read it while the next step runs.
 */
@NullMarked
@Rewound
package dev.detent.physics.published;

import dev.detent.tick.api.state.Rewound;
import org.jspecify.annotations.NullMarked;
