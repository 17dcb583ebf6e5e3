package dev.detent.plugin.render.vulkan.device;

import dev.detent.plugin.InputException;
import org.lwjgl.system.Platform;
import org.lwjgl.vulkan.KHRSurface;
import org.lwjgl.vulkan.VK10;

/** Turns Vulkan's result codes into error messages for users. */
public final class VulkanErrors {
    private VulkanErrors() {}

    /**
     * Throws if a call failed.
     *
     * @param attempt what follows "cannot" in the error
     */
    public static void check(int result, String attempt) {
        if (result < VK10.VK_SUCCESS) {
            throw new InputException("Vulkan cannot " + attempt + ": " + cause(result));
        }
    }

    static InputException noDriver(String symptom) {
        String remedy = switch (Platform.get()) {
            case LINUX ->
                "your GPU's Vulkan driver, or Mesa (Debian and Ubuntu: apt install libvulkan1 mesa-vulkan-drivers)";
            case MACOSX -> "the Vulkan SDK, which has MoltenVK";
            default -> "your GPU's latest driver";
        };
        return new InputException(symptom + "; install " + remedy);
    }

    private static String cause(int result) {
        return switch (result) {
            case VK10.VK_ERROR_OUT_OF_HOST_MEMORY, VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY ->
                "it is out of memory; use a smaller picture or scene";
            case VK10.VK_ERROR_DEVICE_LOST -> "the GPU was reset or removed";
            case KHRSurface.VK_ERROR_SURFACE_LOST_KHR -> "the window is gone";
            default -> "the driver gave the error " + result;
        };
    }
}
