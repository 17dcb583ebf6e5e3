/** Shows colliders as debug lines. */
@NullMarked
package dev.detent.physics.view;

import org.jspecify.annotations.NullMarked;
