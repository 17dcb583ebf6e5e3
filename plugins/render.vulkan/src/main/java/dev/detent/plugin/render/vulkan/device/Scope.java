package dev.detent.plugin.render.vulkan.device;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Owns native objects, and destroys them newest first. Each is entered the moment that it exists, so whatever fails
 * half way, closing the outermost scope leaves nothing behind.
 */
public final class Scope implements AutoCloseable {
    private final @Nullable Scope parent;
    private final Set<Runnable> endings = new LinkedHashSet<>();
    private final Runnable ending = this::close;

    /** An outermost scope. */
    public Scope() {
        this(null);
    }

    private Scope(@Nullable Scope parent) {
        this.parent = parent;
    }

    /** A scope that ends with this one, unless it is closed before. */
    public Scope child() {
        Scope child = new Scope(this);
        endings.add(child.ending);
        return child;
    }

    /** Enters an object by the call that destroys it. */
    public void onClose(Runnable destroy) {
        endings.add(destroy);
    }

    @Override
    public void close() {
        if (parent != null) {
            parent.endings.remove(ending);
        }
        List<Runnable> oldestFirst = List.copyOf(endings);
        endings.clear();
        for (int i = oldestFirst.size() - 1; i >= 0; i--) {
            oldestFirst.get(i).run();
        }
    }
}
