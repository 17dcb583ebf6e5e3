package dev.detent.world.runtime;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one sequence by which components come to life, for a spawn, a level's load, an added component and a reload. All
 * the components are created, then all their ticks are registered, then their prerequisites are linked, and last they
 * begin.
 *
 * <p>Users' code may start another such sequence at any point. So the components wait on a stack, on which each
 * sequence owns everything from its {@link #open} onwards.
 */
final class ComponentStarter {
    private final GameWorld world;
    private final List<ComponentSlot> stack = new ArrayList<>();

    /** The place on the stack of the innermost component that is in its {@code begin}, or else -1. */
    private int beginning = -1;

    ComponentStarter(GameWorld world) {
        this.world = world;
    }

    /** Starts a sequence, and returns the mark to give to the other methods. */
    int open() {
        return stack.size();
    }

    /** Whether components are being created or begun. */
    boolean isOpen() {
        return !stack.isEmpty();
    }

    /** Fills a slot that is linked to its actor. If its plugin is being reloaded, it stays empty until then. */
    void create(ComponentSlot slot) {
        stack.add(slot);
        if (!world.source().isOutdated(slot.spec())) {
            slot.create();
        }
    }

    /** Starts the sequence's components, including those that are created for it meanwhile. */
    void start(int mark) {
        int registered = mark;
        int outer = beginning;
        try {
            for (int next = mark; next < stack.size(); next++) {
                register(registered);
                registered = stack.size();
                beginning = next;
                stack.get(next).begin();
            }
        } finally {
            beginning = outer;
        }
    }

    /** The component whose {@code begin} is running, if any. */
    @Nullable
    ComponentSlot beginning() {
        return beginning < 0 ? null : stack.get(beginning);
    }

    /** Registers and links the ticks of the components from a mark on. Doing so again changes nothing. */
    void register(int mark) {
        for (int i = mark; i < stack.size(); i++) {
            stack.get(i).registerTick();
        }
        for (int i = mark; i < stack.size(); i++) {
            world.prerequisites().connect(stack.get(i));
        }
    }

    /** Ends a sequence, whether or not it succeeded. */
    void close(int mark) {
        while (stack.size() > mark) {
            stack.remove(stack.size() - 1);
        }
    }
}
