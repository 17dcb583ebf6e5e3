/** Clocks, drift-free deadlines and a timing wheel. Nothing here depends on tick functions. */
@NullMarked
@Rewound
package dev.detent.tick.scheduler.time;

import dev.detent.tick.api.state.Rewound;
import org.jspecify.annotations.NullMarked;
