/** Draws snapshots with OpenGL 3.3 core, with no display, through EGL. */
@NullMarked
package dev.detent.plugin.render.opengl;

import org.jspecify.annotations.NullMarked;
