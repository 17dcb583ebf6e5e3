package dev.detent.plugin.render.vulkan.device;

import static org.lwjgl.system.MemoryStack.stackPush;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.Vma;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaVulkanFunctions;
import org.lwjgl.vulkan.KHRSwapchain;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkAllocationCallbacks;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSemaphoreCreateInfo;

/** A logical device with its one queue and its memory allocator. */
public final class Device {
    private final Gpu gpu;
    private final VkDevice handle;
    private final VkQueue queue;
    private final long allocator;
    private int objects;

    /** One of Vulkan's {@code vkCreate} functions. */
    public interface Creator<I> {
        /** Returns the result code. */
        int create(VkDevice device, I info, @Nullable VkAllocationCallbacks callbacks, long[] handle);
    }

    /** One of Vulkan's {@code vkDestroy} functions. */
    public interface Destroyer {
        /** Destroys the object. */
        void destroy(VkDevice device, long handle, @Nullable VkAllocationCallbacks callbacks);
    }

    /** Opens a GPU, with swap chains if it presents. */
    public Device(Scope scope, Gpu gpu, boolean presents) {
        this.gpu = gpu;
        List<String> extensions = new ArrayList<>();
        if (presents) {
            extensions.add(KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME);
        }
        try (MemoryStack stack = stackPush()) {
            PointerBuffer result = stack.callocPointer(1);
            VkDeviceCreateInfo info = VkDeviceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pQueueCreateInfos(VkDeviceQueueCreateInfo.calloc(1, stack)
                            .sType$Default()
                            .queueFamilyIndex(gpu.queueFamily())
                            .pQueuePriorities(stack.floats(1)));
            if (gpu.offers(PortabilitySubset.EXTENSION)) {
                PortabilitySubset.request(info, extensions, stack);
            }
            info.ppEnabledExtensionNames(Instances.names(extensions, stack));
            Results.check(VK10.vkCreateDevice(gpu.handle(), info, null, result), "open the device");
            handle = new VkDevice(result.get(0), gpu.handle(), info, Instances.API_VERSION);
            scope.onClose(() -> VK10.vkDestroyDevice(handle, null));
            VK10.vkGetDeviceQueue(handle, gpu.queueFamily(), 0, result);
            queue = new VkQueue(result.get(0), handle);

            VkInstance instance = gpu.handle().getInstance();
            VmaAllocatorCreateInfo memory = VmaAllocatorCreateInfo.calloc(stack)
                    .instance(instance)
                    .physicalDevice(gpu.handle())
                    .device(handle)
                    .vulkanApiVersion(Instances.API_VERSION)
                    .pVulkanFunctions(VmaVulkanFunctions.calloc(stack).set(instance, handle));
            Results.check(Vma.vmaCreateAllocator(memory, result), "manage memory");
            allocator = result.get(0);
            scope.onClose(() -> Vma.vmaDestroyAllocator(allocator));
        }
    }

    /** The physical device. */
    public Gpu gpu() {
        return gpu;
    }

    /** For Vulkan's calls. */
    public VkDevice handle() {
        return handle;
    }

    /** Makes an object that a scope owns. */
    public <I> long create(Scope scope, I info, Creator<I> creator, Destroyer destroyer) {
        long[] made = new long[1];
        Results.check(creator.create(handle, info, null, made), "create an object");
        own(scope, () -> destroyer.destroy(handle, made[0], null));
        return made[0];
    }

    /** How many buffers, images and other objects are alive. */
    public int objects() {
        return objects;
    }

    /** Waits for all work to end. A device that was lost has none. */
    public void awaitIdle() {
        VK10.vkDeviceWaitIdle(handle);
    }

    void own(Scope scope, Runnable destroy) {
        objects++;
        scope.onClose(() -> {
            destroy.run();
            objects--;
        });
    }

    long createSemaphore(Scope scope) {
        try (MemoryStack stack = stackPush()) {
            return create(
                    scope,
                    VkSemaphoreCreateInfo.calloc(stack).sType$Default(),
                    VK10::vkCreateSemaphore,
                    VK10::vkDestroySemaphore);
        }
    }

    VkQueue queue() {
        return queue;
    }

    long allocator() {
        return allocator;
    }
}
