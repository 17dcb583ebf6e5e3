/** Reads the values of a scene into records, and describes those records as JSON Schema. */
@NullMarked
package dev.detent.scene.settings;

import org.jspecify.annotations.NullMarked;
