package dev.detent.plugin.render.vulkan.device;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Owns native objects, and destroys them in reverse order when it is closed. Each object is registered as soon as it is
 * created, so closing the root scope frees everything even after a failure half way.
 */
public final class ResourceScope implements AutoCloseable {
    private final @Nullable ResourceScope parent;
    private final Set<Runnable> destructors = new LinkedHashSet<>();
    private final Runnable closeAction = this::close;

    /** Creates a root scope. */
    public ResourceScope() {
        this(null);
    }

    private ResourceScope(@Nullable ResourceScope parent) {
        this.parent = parent;
    }

    /** Creates a scope that is closed with this one, unless it is closed earlier. */
    public ResourceScope child() {
        ResourceScope child = new ResourceScope(this);
        destructors.add(child.closeAction);
        return child;
    }

    /** Registers the call that destroys an object. */
    public void onClose(Runnable destroy) {
        destructors.add(destroy);
    }

    @Override
    public void close() {
        if (parent != null) {
            parent.destructors.remove(closeAction);
        }
        List<Runnable> oldestFirst = List.copyOf(destructors);
        destructors.clear();
        for (int i = oldestFirst.size() - 1; i >= 0; i--) {
            oldestFirst.get(i).run();
        }
    }
}
