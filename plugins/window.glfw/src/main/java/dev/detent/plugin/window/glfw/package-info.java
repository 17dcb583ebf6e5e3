/** Windows on X11, Wayland, Windows and macOS, with their keyboard, mouse and gamepads. */
@NullMarked
package dev.detent.plugin.window.glfw;

import org.jspecify.annotations.NullMarked;
