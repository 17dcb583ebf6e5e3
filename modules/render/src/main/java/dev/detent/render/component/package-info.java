/** The mesh, camera and light components, and how scene files describe them. */
@NullMarked
package dev.detent.render.component;

import org.jspecify.annotations.NullMarked;
