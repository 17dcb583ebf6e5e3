/** The body component, and the queue in which its commands wait for the next step. */
@NullMarked
package dev.detent.physics.body;

import org.jspecify.annotations.NullMarked;
