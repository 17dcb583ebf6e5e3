/** The backend {@code vulkan}, and the order of its frame. */
@NullMarked
package dev.detent.plugin.render.vulkan;

import org.jspecify.annotations.NullMarked;
