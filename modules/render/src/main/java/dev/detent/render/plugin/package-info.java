/** The {@code render} plugin: it chooses a backend, opens the window, and hands snapshots to the renderer. */
@NullMarked
package dev.detent.render.plugin;

import org.jspecify.annotations.NullMarked;
