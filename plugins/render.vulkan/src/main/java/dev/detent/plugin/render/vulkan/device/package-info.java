/** Vulkan's own objects, with nothing of what is drawn: the device, memory, frames in flight and the swap chain. */
@NullMarked
package dev.detent.plugin.render.vulkan.device;

import org.jspecify.annotations.NullMarked;
