/** The state of a step, which a worker may own while the step runs. Start at {@link StepState}. */
@NullMarked
@Rewound
package dev.detent.physics.step;

import dev.detent.tick.api.state.Rewound;
import org.jspecify.annotations.NullMarked;
