/** The registered functions and the frame's plan, which is stages of batches in flat arrays and is changed in place. */
@NullMarked
@Rewound
package dev.detent.tick.scheduler.plan;

import dev.detent.tick.api.state.Rewound;
import org.jspecify.annotations.NullMarked;
