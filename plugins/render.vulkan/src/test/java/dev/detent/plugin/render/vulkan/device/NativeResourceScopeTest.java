package dev.detent.plugin.render.vulkan.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class NativeResourceScopeTest {
    private final List<String> destroyed = new ArrayList<>();
    private final NativeResourceScope scope = new NativeResourceScope();

    @Test
    void objectsAreDestroyedNewestFirstAndOnce() {
        scope.onClose(() -> destroyed.add("device"));
        NativeResourceScope early = scope.child();
        early.onClose(() -> destroyed.add("mesh"));
        NativeResourceScope kept = scope.child();
        kept.onClose(() -> destroyed.add("image"));
        kept.onClose(() -> destroyed.add("view"));

        early.close();
        scope.close();
        kept.close();

        assertThat(destroyed).containsExactly("mesh", "view", "image", "device");
    }
}
