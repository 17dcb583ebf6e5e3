package dev.detent.plugin.render.vulkan.device;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VulkanPhysicalDeviceTest {
    @ParameterizedTest
    @CsvSource({"0b0101, 1, 1", "0b0101, 2, 4", "0b0101, 8, 4", "0b1111, 2, 2", "0b11111, 8, 8"})
    void samplesRoundUpToWhatTheDeviceHasOrDownToItsMost(String supported, int wanted, int taken) {
        VulkanPhysicalDevice gpu =
                new VulkanPhysicalDevice(null, 0, 0, 4096, Integer.parseInt(supported.substring(2), 2), 0, 0);

        assertThat(gpu.samples(wanted)).isEqualTo(taken);
    }
}
