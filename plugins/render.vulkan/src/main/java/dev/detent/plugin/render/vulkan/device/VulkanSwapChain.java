package dev.detent.plugin.render.vulkan.device;

import static org.lwjgl.system.MemoryStack.stackPush;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRSurface;
import org.lwjgl.vulkan.KHRSwapchain;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkImageBlit;
import org.lwjgl.vulkan.VkPresentInfoKHR;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** A window's swap chain. It is recreated when the picture's size changes, or when Vulkan reports it out of date. */
public final class VulkanSwapChain {
    /** A compositor may hold a covered window's images for ever, and the game must not wait for them. */
    private static final long ACQUIRE_TIMEOUT_NANOS = 100_000_000;

    private final VulkanDevice device;
    private final SwapChainSupport support;
    private final int format;
    private final int presentMode;
    private final List<SwapChainImage> images = new ArrayList<>();
    private @Nullable VulkanImageSpec createdFor;
    private ResourceScope imageScope;
    private long handle;

    /** Each image has its own semaphore, which is known to be free only when that image is acquired again. */
    private record SwapChainImage(VulkanImage image, long filledSemaphore) {}

    /** Checks that the surface can show pictures. The swap chain itself is created for the first frame. */
    public VulkanSwapChain(VulkanDevice device, long surface, boolean vsync) {
        this.device = device;
        support = new SwapChainSupport(device.physical(), surface);
        format = support.format();
        presentMode = support.presentMode(vsync);
        imageScope = device.newScope();
    }

    /** Submits the current frame, and presents a picture in the state {@link VulkanResourceState#COPY_SOURCE}. */
    public void submitAndPresent(VulkanImage picture) {
        VulkanFrame frame = device.frames().current();
        if (!picture.spec().equals(createdFor)) {
            recreate(picture.spec());
        }
        int[] index = new int[1];
        if (images.isEmpty()
                || !succeeded(KHRSwapchain.vkAcquireNextImageKHR(
                        device.handle(),
                        handle,
                        ACQUIRE_TIMEOUT_NANOS,
                        frame.imageAcquiredSemaphore(),
                        VK10.VK_NULL_HANDLE,
                        index))) {
            frame.submit(VK10.VK_NULL_HANDLE);
            return;
        }
        SwapChainImage acquired = images.get(index[0]);
        blit(frame.commands(), picture, acquired.image());
        frame.submit(acquired.filledSemaphore());
        try (MemoryStack stack = stackPush()) {
            VkPresentInfoKHR info = VkPresentInfoKHR.calloc(stack)
                    .sType$Default()
                    .pWaitSemaphores(stack.longs(acquired.filledSemaphore()))
                    .swapchainCount(1)
                    .pSwapchains(stack.longs(handle))
                    .pImageIndices(stack.ints(index[0]));
            succeeded(KHRSwapchain.vkQueuePresentKHR(device.queue(), info));
        }
    }

    /** Returns whether an acquire or a present worked, and notes if the swap chain must be recreated. */
    private boolean succeeded(int result) {
        if (result == KHRSwapchain.VK_ERROR_OUT_OF_DATE_KHR || result == KHRSwapchain.VK_SUBOPTIMAL_KHR) {
            createdFor = null;
        } else {
            VulkanErrors.check(result, "show a frame");
        }
        return result == VK10.VK_SUCCESS || result == KHRSwapchain.VK_SUBOPTIMAL_KHR;
    }

    private void recreate(VulkanImageSpec picture) {
        device.awaitIdle();
        imageScope.close();
        imageScope = device.newScope();
        images.clear();
        createdFor = null;
        try (MemoryStack stack = stackPush()) {
            VkSurfaceCapabilitiesKHR window = support.capabilities(stack);
            VkExtent2D size = window.currentExtent();
            // Wayland leaves the size to the program.
            if (size.width() == -1) {
                size.set(picture.width(), picture.height());
            }
            if (size.width() == 0 || size.height() == 0) {
                return;
            }
            handle = device.create(
                    imageScope,
                    createInfo(window, stack),
                    KHRSwapchain::vkCreateSwapchainKHR,
                    KHRSwapchain::vkDestroySwapchainKHR);
            int[] count = new int[1];
            VulkanErrors.check(
                    KHRSwapchain.vkGetSwapchainImagesKHR(device.handle(), handle, count, null), "use the window");
            long[] handles = new long[count[0]];
            VulkanErrors.check(
                    KHRSwapchain.vkGetSwapchainImagesKHR(device.handle(), handle, count, handles), "use the window");
            VulkanImageSpec spec = VulkanImageSpec.simple(format, size.width(), size.height(), 1);
            for (long image : handles) {
                images.add(
                        new SwapChainImage(new VulkanImage(device, image, spec), device.createSemaphore(imageScope)));
            }
            createdFor = picture;
        }
    }

    private VkSwapchainCreateInfoKHR createInfo(VkSurfaceCapabilitiesKHR window, MemoryStack stack) {
        int most = window.maxImageCount() == 0 ? Integer.MAX_VALUE : window.maxImageCount();
        return VkSwapchainCreateInfoKHR.calloc(stack)
                .sType$Default()
                .surface(support.surface())
                .minImageCount(Math.min(window.minImageCount() + 1, most))
                .imageFormat(format)
                .imageColorSpace(KHRSurface.VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
                .imageExtent(window.currentExtent())
                .imageArrayLayers(1)
                .imageUsage(VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT)
                .preTransform(window.currentTransform())
                // The lowest bit is "opaque".
                .compositeAlpha(Integer.lowestOneBit(window.supportedCompositeAlpha()))
                .presentMode(presentMode)
                .clipped(true);
    }

    /** The blit scales the picture, since during a resize the window may already have a newer size. */
    private static void blit(VkCommandBuffer commands, VulkanImage picture, VulkanImage target) {
        target.transition(commands, VulkanResourceState.UNDEFINED, VulkanResourceState.COPY_TARGET);
        try (MemoryStack stack = stackPush()) {
            VkImageBlit.Buffer region = VkImageBlit.calloc(1, stack);
            region.srcSubresource().set(VK10.VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
            region.dstSubresource().set(VK10.VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
            region.srcOffsets(1).set(picture.spec().width(), picture.spec().height(), 1);
            region.dstOffsets(1).set(target.spec().width(), target.spec().height(), 1);
            VK10.vkCmdBlitImage(
                    commands,
                    picture.handle(),
                    VulkanResourceState.COPY_SOURCE.layout(),
                    target.handle(),
                    VulkanResourceState.COPY_TARGET.layout(),
                    region,
                    VK10.VK_FILTER_NEAREST);
        }
        target.transition(commands, VulkanResourceState.COPY_TARGET, VulkanResourceState.PRESENT);
    }
}
