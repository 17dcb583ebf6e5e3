package dev.detent.plugin.render.vulkan.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;
import org.lwjgl.vulkan.KHRPortabilitySubset;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevicePortabilitySubsetFeaturesKHR;

/** What only MoltenVK needs. The test plays the driver, which reads and writes the same structures. */
class MoltenVkTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPortabilityDeviceIsAskedForComparisonSamplers(boolean offered) {
        assertThat(PortabilitySubset.hasComparisonSamplers(
                        query -> subsetAt(query.pNext()).mutableComparisonSamplers(offered)))
                .isEqualTo(offered);
    }

    @Test
    void aPortabilityDeviceIsOpenedWithComparisonSamplers() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkDeviceCreateInfo info = VkDeviceCreateInfo.calloc(stack);
            List<String> extensions = new ArrayList<>();

            PortabilitySubset.request(info, extensions, stack);

            assertThat(extensions).containsExactly("VK_KHR_portability_subset");
            assertThat(subsetAt(info.pNext()).mutableComparisonSamplers()).isTrue();
        }
    }

    @Test
    void theAdviceOnValidationSaysHowToReachTheLoader() {
        assertThat(ValidationLayer.advice(Platform.MACOSX)).contains("-Dorg.lwjgl.vulkan.libname=");
        assertThat(ValidationLayer.advice(Platform.LINUX))
                .contains("apt install")
                .doesNotContain("libname");
    }

    private static VkPhysicalDevicePortabilitySubsetFeaturesKHR subsetAt(long address) {
        assertThat(address).as("the next structure in the chain").isNotZero();
        VkPhysicalDevicePortabilitySubsetFeaturesKHR subset =
                VkPhysicalDevicePortabilitySubsetFeaturesKHR.create(address);
        assertThat(subset.sType())
                .isEqualTo(KHRPortabilitySubset.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PORTABILITY_SUBSET_FEATURES_KHR);
        return subset;
    }
}
