package dev.detent.plugin.render.vulkan.device;

import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * The frames in flight. The CPU records one while the GPU draws the one before. The GPU takes them strictly in turn, so
 * that they share all images and buffers, and a change is uploaded once.
 */
public final class FramesInFlight {
    private VulkanFrame current;
    private VulkanFrame previous;

    FramesInFlight(VulkanDevice device) {
        current = new VulkanFrame(device);
        previous = new VulkanFrame(device);
    }

    /** Starts recording, once the GPU has finished the frame before the last. */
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

    /** Hands what was recorded to the GPU. */
    public void submit() {
        current.submit(VK10.VK_NULL_HANDLE);
    }

    /** Submits, and then shows a picture that is left as a {@link VulkanResourceState#COPY_SOURCE}. */
    public void submitAndPresent(VulkanImage picture, VulkanSwapChain swapChain) {
        swapChain.submitAndPresent(current, picture);
    }

    /** Waits until the GPU has finished all that was submitted. */
    public void await() {
        previous.await();
        current.await();
    }
}
