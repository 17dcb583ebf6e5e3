package dev.detent.plugin.render.vulkan.device;

import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * The two frames in flight: the CPU records one while the GPU draws the other. The GPU runs them strictly one after the
 * other, so they can share all images and buffers, and each change is uploaded only once.
 */
public final class FramesInFlight {
    private VulkanFrame current;
    private VulkanFrame previous;

    FramesInFlight(VulkanDevice device) {
        current = new VulkanFrame(device);
        previous = new VulkanFrame(device);
    }

    /** Waits until the GPU has finished the older frame, and starts recording into it. */
    public VkCommandBuffer begin() {
        VulkanFrame free = previous;
        previous = current;
        current = free;
        current.begin();
        VulkanResourceState.ANY.barrierBefore(VulkanResourceState.ANY, current.commands());
        return current.commands();
    }

    VulkanFrame current() {
        return current;
    }

    public void submit() {
        current.submit(VK10.VK_NULL_HANDLE);
    }

    /** Waits until the GPU has finished all that was submitted. */
    public void await() {
        previous.await();
        current.await();
    }
}
