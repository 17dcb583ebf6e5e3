/** The state of a step, which a worker may own while the step runs. Start at {@link StepState}. */
@NullMarked
package dev.detent.physics.step;

import org.jspecify.annotations.NullMarked;
