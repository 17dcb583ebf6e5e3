/** JSON text to data that knows its lines and columns, and data to JSON text. */
@NullMarked
package dev.detent.scene.json;

import org.jspecify.annotations.NullMarked;
