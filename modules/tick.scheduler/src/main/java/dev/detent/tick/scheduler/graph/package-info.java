/**
 * The graph of prerequisites and sets, which decides order, demotion and priority and refuses cycles. Functions without
 * edges are not in it.
 */
@NullMarked
@Rewound
package dev.detent.tick.scheduler.graph;

import dev.detent.tick.api.state.Rewound;
import org.jspecify.annotations.NullMarked;
