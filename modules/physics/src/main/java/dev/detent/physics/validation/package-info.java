/** The allowed ranges of physical values, which keep a backend's floats finite, and the errors about bodies. */
@NullMarked
package dev.detent.physics.validation;

import org.jspecify.annotations.NullMarked;
