package dev.detent.plugin.render.vulkan.device;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.detent.plugin.InputException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;
import org.lwjgl.vulkan.KHRPortabilityEnumeration;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;

/** Loads Vulkan and creates instances. */
public final class VulkanInstanceFactory {
    static final int API_VERSION = VK11.VK_API_VERSION_1_1;

    private static final String PORTABILITY = KHRPortabilityEnumeration.VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME;

    /** Why the Vulkan loader could not be loaded, or null. A class that failed to load gives its reason only once. */
    private static final @Nullable String LOAD_FAILURE = tryLoadingVulkan();

    private VulkanInstanceFactory() {}

    /**
     * Creates an instance that the scope will destroy.
     *
     * @param validation takes the validation layer's warnings and errors, on any thread; null to run without the layer
     */
    public static VkInstance create(
            ResourceScope scope, List<String> extensions, @Nullable Consumer<String> validation) {
        if (LOAD_FAILURE != null) {
            throw VulkanErrors.noDriver("cannot load Vulkan (" + LOAD_FAILURE + ")");
        }
        List<String> enabled = new ArrayList<>(extensions);
        try (MemoryStack stack = stackPush()) {
            VkInstanceCreateInfo info = VkInstanceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pApplicationInfo(VkApplicationInfo.calloc(stack)
                            .sType$Default()
                            .pEngineName(stack.UTF8("Detent"))
                            .apiVersion(API_VERSION));
            // The loader lists drivers built on other APIs, such as MoltenVK, only to programs that ask for them.
            if (listsExtension(
                    (count, list) -> VK10.vkEnumerateInstanceExtensionProperties((ByteBuffer) null, count, list),
                    PORTABILITY)) {
                enabled.add(PORTABILITY);
                info.flags(KHRPortabilityEnumeration.VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR);
            }
            ValidationLayer layer = validation == null ? null : new ValidationLayer(scope, validation);
            if (layer != null) {
                layer.request(info, enabled, stack);
            }
            PointerBuffer handle = stack.callocPointer(1);
            info.ppEnabledExtensionNames(toPointers(enabled, stack));
            check(VK10.vkCreateInstance(info, null, handle), layer != null);
            VkInstance instance = new VkInstance(handle.get(0), info);
            scope.onClose(() -> VK10.vkDestroyInstance(instance, null));
            if (layer != null) {
                layer.listen(scope, instance);
            }
            return instance;
        }
    }

    static PointerBuffer toPointers(List<String> names, MemoryStack stack) {
        PointerBuffer pointers = stack.mallocPointer(names.size());
        names.forEach(name -> pointers.put(stack.UTF8(name)));
        return pointers.flip();
    }

    /** The list is allocated with calloc, since a GPU's list of extensions is larger than LWJGL's stack. */
    static boolean listsExtension(
            BiConsumer<int[], VkExtensionProperties.@Nullable Buffer> enumerate, String extension) {
        int[] count = new int[1];
        enumerate.accept(count, null);
        try (VkExtensionProperties.Buffer list = VkExtensionProperties.calloc(count[0])) {
            enumerate.accept(count, list);
            return list.stream()
                    .anyMatch(offered -> offered.extensionNameString().equals(extension));
        }
    }

    private static @Nullable String tryLoadingVulkan() {
        try {
            if (Configuration.DEBUG_STREAM.get() == null && !Configuration.DEBUG.get(false)) {
                // LWJGL prints advice when a library is missing. That would be noise, as another backend may work.
                Configuration.DEBUG_STREAM.set(
                        new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
            }
            VK.getFunctionProvider();
            return null;
        } catch (LinkageError | RuntimeException e) {
            return String.valueOf((e.getCause() != null ? e.getCause() : e).getMessage());
        }
    }

    private static void check(int result, boolean validates) {
        // Without a loader, a driver may report that the layer's extensions are missing, not the layer itself.
        if (result == VK10.VK_ERROR_LAYER_NOT_PRESENT || (validates && result == VK10.VK_ERROR_EXTENSION_NOT_PRESENT)) {
            throw new InputException("Vulkan's validation layer is missing; " + ValidationLayer.advice(Platform.get()));
        }
        if (result != VK10.VK_SUCCESS) {
            throw VulkanErrors.noDriver("there is no driver for Vulkan 1.1 (error " + result + ")");
        }
    }
}
