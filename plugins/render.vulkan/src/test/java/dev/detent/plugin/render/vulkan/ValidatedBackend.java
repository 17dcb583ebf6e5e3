package dev.detent.plugin.render.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.detent.plugin.InputException;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderCapability;
import dev.detent.render.RenderSettings;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

/** The backend under the validation layer. */
final class ValidatedBackend implements RenderBackend {
    private final List<String> messages = new CopyOnWriteArrayList<>();
    private VulkanRenderer latest;

    @Override
    public String id() {
        return "validated";
    }

    @Override
    public Set<RenderCapability> capabilities() {
        return new VulkanBackend().capabilities();
    }

    @Override
    public Optional<String> whyUnavailable() {
        return new VulkanBackend().whyUnavailable();
    }

    @Override
    public VulkanRenderer open(RenderSettings settings) {
        try {
            latest = VulkanRenderer.open(null, messages::add, true);
            return latest;
        } catch (InputException e) {
            if (e.getMessage().contains("; install ")) {
                abort(e.getMessage());
            }
            throw e;
        }
    }

    VulkanRenderer latest() {
        return latest;
    }

    /** Fails if the layer has said anything since the last time. */
    void assertClean() {
        List<String> heard = List.copyOf(messages);
        messages.clear();
        assertThat(heard).as("validation messages").isEmpty();
    }
}
