/**
 * The bodies, characters and joints that gameplay holds, and the commands that wait in them for the next step. Start at
 * {@link BodyState}, which explains how the state of physics is split between this package, {@code step} and
 * {@code published}.
 */
@NullMarked
@Rewound
package dev.detent.physics.command;

import dev.detent.tick.api.state.Rewound;
import org.jspecify.annotations.NullMarked;
