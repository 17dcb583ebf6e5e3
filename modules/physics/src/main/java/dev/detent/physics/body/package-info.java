/** The body, character and joint objects that gameplay holds, and the queues in which their commands wait. */
@NullMarked
package dev.detent.physics.body;

import org.jspecify.annotations.NullMarked;
