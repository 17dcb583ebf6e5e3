/** Draws snapshots with OpenGL 3.3 core, either into a window or headless through EGL. */
@NullMarked
package dev.detent.plugin.render.opengl;

import org.jspecify.annotations.NullMarked;
