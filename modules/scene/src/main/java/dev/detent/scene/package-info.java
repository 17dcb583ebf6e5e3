/** The scene format: checks a file's data, and defines a world's templates and levels from it. */
@NullMarked
package dev.detent.scene;

import org.jspecify.annotations.NullMarked;
