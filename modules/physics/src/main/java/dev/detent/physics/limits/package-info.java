/** The ranges of physical values, which keep every backend's float arithmetic finite. */
@NullMarked
package dev.detent.physics.limits;

import org.jspecify.annotations.NullMarked;
