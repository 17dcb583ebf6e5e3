package dev.detent.plugin.render.vulkan.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResourceScopeTest {
    private final List<String> destroyed = new ArrayList<>();
    private final ResourceScope scope = new ResourceScope();

    @Test
    void objectsAreDestroyedNewestFirstAndOnce() {
        scope.onClose(() -> destroyed.add("device"));
        ResourceScope early = scope.child();
        early.onClose(() -> destroyed.add("mesh"));
        ResourceScope kept = scope.child();
        kept.onClose(() -> destroyed.add("image"));
        kept.onClose(() -> destroyed.add("view"));

        early.close();
        scope.close();
        kept.close();

        assertThat(destroyed).containsExactly("mesh", "view", "image", "device");
    }
}
