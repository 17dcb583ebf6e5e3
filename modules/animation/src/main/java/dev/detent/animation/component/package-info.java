/** The {@code animation} and {@code socket} components, and their state. */
@NullMarked
@Rewound
package dev.detent.animation.component;

import dev.detent.tick.api.state.Rewound;
import org.jspecify.annotations.NullMarked;
