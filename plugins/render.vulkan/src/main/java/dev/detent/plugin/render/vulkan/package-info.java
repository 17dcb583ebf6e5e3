/** The {@code vulkan} backend, and the renderer that runs the steps of its frame. */
@NullMarked
package dev.detent.plugin.render.vulkan;

import org.jspecify.annotations.NullMarked;
