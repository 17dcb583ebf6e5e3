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

/** A window's images. They are made anew when the picture's size changes, or the window says that they do not fit. */
public final class SwapChain {
    /** A compositor may hold the images of a covered window for ever, and the game must go on. */
    private static final long PATIENCE_NANOS = 100_000_000;

    private final Device device;
    private final SurfaceOffer offer;
    private final int format;
    private final int presentMode;
    private final Scope scope;
    private final List<Slot> slots = new ArrayList<>();
    private @Nullable ImageShape madeFor;
    private Scope images;
    private long handle;

    /** Each image has its own semaphore, since only getting the image back shows that the wait for it is over. */
    private record Slot(GpuImage image, long filled) {}

    /** Checks that pictures can be shown on a surface. */
    public SwapChain(Device device, Scope scope, long surface, boolean vsync) {
        this.device = device;
        this.scope = scope;
        offer = new SurfaceOffer(device.gpu(), surface);
        format = offer.format();
        presentMode = offer.presentMode(vsync);
        images = scope.child();
    }

    void submitAndShow(Frame frame, GpuImage picture) {
        if (!picture.shape().equals(madeFor)) {
            remake(picture.shape());
        }
        int[] index = new int[1];
        if (slots.isEmpty()
                || !took(KHRSwapchain.vkAcquireNextImageKHR(
                        device.handle(), handle, PATIENCE_NANOS, frame.imageReady(), VK10.VK_NULL_HANDLE, index))) {
            frame.submit(VK10.VK_NULL_HANDLE);
            return;
        }
        Slot slot = slots.get(index[0]);
        copy(frame.commands(), picture, slot.image());
        frame.submit(slot.filled());
        try (MemoryStack stack = stackPush()) {
            VkPresentInfoKHR info = VkPresentInfoKHR.calloc(stack)
                    .sType$Default()
                    .pWaitSemaphores(stack.longs(slot.filled()))
                    .swapchainCount(1)
                    .pSwapchains(stack.longs(handle))
                    .pImageIndices(stack.ints(index[0]));
            took(KHRSwapchain.vkQueuePresentKHR(device.queue(), info));
        }
    }

    /** Notes whether the images still fit, and tells whether the call had its effect. */
    private boolean took(int result) {
        if (result == KHRSwapchain.VK_ERROR_OUT_OF_DATE_KHR || result == KHRSwapchain.VK_SUBOPTIMAL_KHR) {
            madeFor = null;
        } else {
            Results.check(result, "show a frame");
        }
        return result == VK10.VK_SUCCESS || result == KHRSwapchain.VK_SUBOPTIMAL_KHR;
    }

    private void remake(ImageShape picture) {
        device.awaitIdle();
        images.close();
        images = scope.child();
        slots.clear();
        madeFor = null;
        try (MemoryStack stack = stackPush()) {
            VkSurfaceCapabilitiesKHR window = offer.capabilities(stack);
            VkExtent2D size = window.currentExtent();
            // Wayland leaves the size to the program.
            if (size.width() == -1) {
                size.set(picture.width(), picture.height());
            }
            if (size.width() == 0 || size.height() == 0) {
                return;
            }
            handle = device.create(
                    images,
                    describe(window, stack),
                    KHRSwapchain::vkCreateSwapchainKHR,
                    KHRSwapchain::vkDestroySwapchainKHR);
            int[] count = new int[1];
            Results.check(KHRSwapchain.vkGetSwapchainImagesKHR(device.handle(), handle, count, null), "use the window");
            long[] handles = new long[count[0]];
            Results.check(
                    KHRSwapchain.vkGetSwapchainImagesKHR(device.handle(), handle, count, handles), "use the window");
            ImageShape shape = ImageShape.plain(format, size.width(), size.height(), 1);
            for (long image : handles) {
                slots.add(new Slot(new GpuImage(device, image, shape), device.createSemaphore(images)));
            }
            madeFor = picture;
        }
    }

    private VkSwapchainCreateInfoKHR describe(VkSurfaceCapabilitiesKHR window, MemoryStack stack) {
        int most = window.maxImageCount() == 0 ? Integer.MAX_VALUE : window.maxImageCount();
        return VkSwapchainCreateInfoKHR.calloc(stack)
                .sType$Default()
                .surface(offer.surface())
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

    /** It stretches, since during a resize the window can be a step ahead of the picture. */
    private static void copy(VkCommandBuffer commands, GpuImage picture, GpuImage target) {
        target.transition(commands, Use.NONE, Use.COPY_TARGET);
        try (MemoryStack stack = stackPush()) {
            VkImageBlit.Buffer region = VkImageBlit.calloc(1, stack);
            region.srcSubresource().set(VK10.VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
            region.dstSubresource().set(VK10.VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
            region.srcOffsets(1).set(picture.shape().width(), picture.shape().height(), 1);
            region.dstOffsets(1).set(target.shape().width(), target.shape().height(), 1);
            VK10.vkCmdBlitImage(
                    commands,
                    picture.handle(),
                    Use.COPY_SOURCE.layout(),
                    target.handle(),
                    Use.COPY_TARGET.layout(),
                    region,
                    VK10.VK_FILTER_NEAREST);
        }
        target.transition(commands, Use.COPY_TARGET, Use.SHOWN);
    }
}
