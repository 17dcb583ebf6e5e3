/** The passes of a frame, and the GPU's copies of what they draw. */
@NullMarked
package dev.detent.plugin.render.vulkan.draw;

import org.jspecify.annotations.NullMarked;
