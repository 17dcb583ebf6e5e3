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

/** A Vulkan logical device, with its single queue, its memory allocator and its frames in flight. */
public final class VulkanDevice {
    private final ResourceScope scope;
    private final VulkanPhysicalDevice physical;
    private final VkDevice handle;
    private final VkQueue queue;
    private final long allocator;
    private final FramesInFlight frames;
    private int liveObjects;

    /** One of Vulkan's {@code vkCreate} functions. */
    public interface CreateFunction<I> {
        /** Returns the result code. */
        int create(VkDevice device, I info, @Nullable VkAllocationCallbacks callbacks, long[] handle);
    }

    /** One of Vulkan's {@code vkDestroy} functions. */
    public interface DestroyFunction {
        void destroy(VkDevice device, long handle, @Nullable VkAllocationCallbacks callbacks);
    }

    /** Creates the device, with the swap chain extension if it {@code presents}. Closing the scope destroys it. */
    public VulkanDevice(ResourceScope scope, VulkanPhysicalDevice physical, boolean presents) {
        this.scope = scope;
        this.physical = physical;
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
                            .queueFamilyIndex(physical.queueFamily())
                            .pQueuePriorities(stack.floats(1)));
            if (physical.hasExtension(PortabilitySubset.EXTENSION)) {
                PortabilitySubset.request(info, extensions, stack);
            }
            info.ppEnabledExtensionNames(VulkanInstanceFactory.toPointers(extensions, stack));
            VulkanErrors.check(VK10.vkCreateDevice(physical.handle(), info, null, result), "open the device");
            handle = new VkDevice(result.get(0), physical.handle(), info, VulkanInstanceFactory.API_VERSION);
            scope.onClose(() -> VK10.vkDestroyDevice(handle, null));
            VK10.vkGetDeviceQueue(handle, physical.queueFamily(), 0, result);
            queue = new VkQueue(result.get(0), handle);

            VkInstance instance = physical.handle().getInstance();
            VmaAllocatorCreateInfo memory = VmaAllocatorCreateInfo.calloc(stack)
                    .instance(instance)
                    .physicalDevice(physical.handle())
                    .device(handle)
                    .vulkanApiVersion(VulkanInstanceFactory.API_VERSION)
                    .pVulkanFunctions(VmaVulkanFunctions.calloc(stack).set(instance, handle));
            VulkanErrors.check(Vma.vmaCreateAllocator(memory, result), "manage memory");
            allocator = result.get(0);
            scope.onClose(() -> Vma.vmaDestroyAllocator(allocator));
        }
        frames = new FramesInFlight(this);
    }

    public VulkanPhysicalDevice physical() {
        return physical;
    }

    public VkDevice handle() {
        return handle;
    }

    public FramesInFlight frames() {
        return frames;
    }

    /** The staging buffer of the frame that is being recorded. */
    public StagingBuffer staging() {
        return frames.current().staging();
    }

    /** The scope of the objects that live as long as the device. */
    public ResourceScope scope() {
        return scope;
    }

    /** A scope for objects that may be destroyed before the device is, usually with {@link #retire}. */
    public ResourceScope newScope() {
        return scope.child();
    }

    /** Closes a scope once the GPU has finished the current frame, and therefore all earlier ones. */
    public void retire(ResourceScope unused) {
        frames.current().retire(unused);
    }

    /** Creates a Vulkan object, and registers its destruction with a scope. */
    public <I> long create(ResourceScope owner, I info, CreateFunction<I> creator, DestroyFunction destroyer) {
        long[] created = new long[1];
        VulkanErrors.check(creator.create(handle, info, null, created), "create an object");
        own(owner, () -> destroyer.destroy(handle, created[0], null));
        return created[0];
    }

    /** How many buffers, images and other objects are alive. */
    public int liveObjects() {
        return liveObjects;
    }

    /** Waits until the GPU is idle. Errors are ignored, since a lost device has no work left. */
    public void awaitIdle() {
        VK10.vkDeviceWaitIdle(handle);
    }

    void own(ResourceScope owner, Runnable destroy) {
        liveObjects++;
        owner.onClose(() -> {
            destroy.run();
            liveObjects--;
        });
    }

    long createSemaphore(ResourceScope owner) {
        try (MemoryStack stack = stackPush()) {
            VkSemaphoreCreateInfo info = VkSemaphoreCreateInfo.calloc(stack).sType$Default();
            return create(owner, info, VK10::vkCreateSemaphore, VK10::vkDestroySemaphore);
        }
    }

    VkQueue queue() {
        return queue;
    }

    long allocator() {
        return allocator;
    }
}
