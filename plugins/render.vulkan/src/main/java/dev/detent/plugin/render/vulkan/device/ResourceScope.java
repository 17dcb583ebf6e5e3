package dev.detent.plugin.render.vulkan.device;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Owns native objects, and destroys them newest first. Each is entered the moment that it exists, so whatever fails
 * half way, closing the outermost scope leaves nothing behind.
 */
public final class ResourceScope implements AutoCloseable {
    private final @Nullable ResourceScope parent;
    private final Set<Runnable> destructors = new LinkedHashSet<>();
    private final Runnable closeAction = this::close;

    /** An outermost scope. */
    public ResourceScope() {
        this(null);
    }

    private ResourceScope(@Nullable ResourceScope parent) {
        this.parent = parent;
    }

    /** A scope that ends with this one, unless it is closed before. */
    public ResourceScope child() {
        ResourceScope child = new ResourceScope(this);
        destructors.add(child.closeAction);
        return child;
    }

    /** Enters an object by the call that destroys it. */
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
