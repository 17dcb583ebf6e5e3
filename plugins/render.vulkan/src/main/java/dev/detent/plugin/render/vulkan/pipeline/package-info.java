/** The stock shaders as Vulkan runs them: SPIR-V, descriptor sets, render passes and pipelines. */
@NullMarked
package dev.detent.plugin.render.vulkan.pipeline;

import org.jspecify.annotations.NullMarked;
