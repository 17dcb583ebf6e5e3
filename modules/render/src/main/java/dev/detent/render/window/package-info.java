/** The window: what gameplay sees of it, how a window system supplies it, and how a render backend draws into it. */
@NullMarked
package dev.detent.render.window;

import org.jspecify.annotations.NullMarked;
