/** Installs, stops and reloads the plugins of one engine, and connects them to its scheduler, scene and world. */
@NullMarked
package dev.detent.engine.plugins;

import org.jspecify.annotations.NullMarked;
