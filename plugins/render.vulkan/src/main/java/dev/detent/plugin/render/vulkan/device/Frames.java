package dev.detent.plugin.render.vulkan.device;

import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * The frames in flight. The CPU records one while the GPU draws the one before. The GPU takes them strictly in turn, so
 * that they share all images and buffers, and a change is uploaded once.
 */
public final class Frames {
    private Frame current;
    private Frame previous;

    /** Makes two. */
    public Frames(Device device, Scope scope) {
        current = new Frame(device, scope);
        previous = new Frame(device, scope);
    }

    /** Starts recording, once the GPU has finished the frame before the last. */
    public VkCommandBuffer begin() {
        Frame free = previous;
        previous = current;
        current = free;
        current.begin();
        Use.ANY.before(Use.ANY, current.commands());
        return current.commands();
    }

    /** This frame's way to upload. */
    public Staging staging() {
        return current.staging();
    }

    /** Closes a scope once the GPU has finished this frame, and so all before it. */
    public void retire(Scope scope) {
        current.retire(scope);
    }

    /** Hands what was recorded to the GPU. */
    public void submit() {
        current.submit(VK10.VK_NULL_HANDLE);
    }

    /** Submits, and then shows a picture that is left as a {@link Use#COPY_SOURCE}. */
    public void submitAndShow(GpuImage picture, SwapChain swapChain) {
        swapChain.submitAndShow(current, picture);
    }

    /** Waits until the GPU has finished all that was submitted. */
    public void await() {
        previous.await();
        current.await();
    }
}
