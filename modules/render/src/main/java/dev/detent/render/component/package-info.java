/** The mesh, camera and light components, how scene files describe them, and the meshes of primitive shapes. */
@NullMarked
package dev.detent.render.component;

import org.jspecify.annotations.NullMarked;
