package dev.detent.plugin.render.vulkan.device;

import static org.lwjgl.system.MemoryStack.stackPush;

import java.util.ArrayList;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkSubmitInfo;

/** The command buffer, fence and staging buffer of one frame in flight. They are reused once the GPU has finished. */
final class VulkanFrame {
    private final VulkanDevice device;
    private final long pool;
    private final VkCommandBuffer commands;
    private final long finishedFence;
    private final long imageAcquiredSemaphore;
    private final StagingBuffer staging;
    private final List<ResourceScope> retired = new ArrayList<>();
    private boolean submitted;

    VulkanFrame(VulkanDevice device) {
        this.device = device;
        ResourceScope scope = device.scope();
        try (MemoryStack stack = stackPush()) {
            VkCommandPoolCreateInfo poolInfo = VkCommandPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK10.VK_COMMAND_POOL_CREATE_TRANSIENT_BIT)
                    .queueFamilyIndex(device.physical().queueFamily());
            pool = device.create(scope, poolInfo, VK10::vkCreateCommandPool, VK10::vkDestroyCommandPool);
            PointerBuffer made = stack.callocPointer(1);
            VkCommandBufferAllocateInfo one = VkCommandBufferAllocateInfo.calloc(stack)
                    .sType$Default()
                    .commandPool(pool)
                    .commandBufferCount(1);
            VulkanErrors.check(VK10.vkAllocateCommandBuffers(device.handle(), one, made), "record commands");
            commands = new VkCommandBuffer(made.get(0), device.handle());
            finishedFence = device.create(
                    scope, VkFenceCreateInfo.calloc(stack).sType$Default(), VK10::vkCreateFence, VK10::vkDestroyFence);
        }
        imageAcquiredSemaphore = device.createSemaphore(scope);
        staging = new StagingBuffer(device, commands);
    }

    void begin() {
        await();
        staging.reset();
        VulkanErrors.check(VK10.vkResetCommandPool(device.handle(), pool, 0), "record commands");
        try (MemoryStack stack = stackPush()) {
            VkCommandBufferBeginInfo once = VkCommandBufferBeginInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK10.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
            VulkanErrors.check(VK10.vkBeginCommandBuffer(commands, once), "record commands");
        }
    }

    /** Submits the commands. If {@code signal} is a semaphore, they also wait for the swap chain's image. */
    void submit(long signal) {
        VulkanErrors.check(VK10.vkEndCommandBuffer(commands), "record commands");
        try (MemoryStack stack = stackPush()) {
            VkSubmitInfo work = VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands));
            if (signal != VK10.VK_NULL_HANDLE) {
                work.waitSemaphoreCount(1)
                        .pWaitSemaphores(stack.longs(imageAcquiredSemaphore))
                        .pWaitDstStageMask(stack.ints(VulkanResourceState.UNDEFINED.stages()))
                        .pSignalSemaphores(stack.longs(signal));
            }
            VulkanErrors.check(VK10.vkQueueSubmit(device.queue(), work, finishedFence), "start a frame");
        }
        submitted = true;
    }

    void await() {
        if (submitted) {
            VulkanErrors.check(
                    VK10.vkWaitForFences(device.handle(), finishedFence, true, Long.MAX_VALUE), "finish a frame");
            VulkanErrors.check(VK10.vkResetFences(device.handle(), finishedFence), "finish a frame");
            submitted = false;
            retired.forEach(ResourceScope::close);
            retired.clear();
        }
    }

    void retire(ResourceScope scope) {
        retired.add(scope);
    }

    VkCommandBuffer commands() {
        return commands;
    }

    StagingBuffer staging() {
        return staging;
    }

    long imageAcquiredSemaphore() {
        return imageAcquiredSemaphore;
    }
}
