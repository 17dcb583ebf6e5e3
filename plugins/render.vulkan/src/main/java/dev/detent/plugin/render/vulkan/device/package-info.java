/** Wrappers of Vulkan's objects that know nothing of scenes: the device, memory, frames and the swap chain. */
@NullMarked
package dev.detent.plugin.render.vulkan.device;

import org.jspecify.annotations.NullMarked;
