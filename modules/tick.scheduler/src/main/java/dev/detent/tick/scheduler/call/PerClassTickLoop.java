package dev.detent.tick.scheduler.call;

import dev.detent.tick.TickContext;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The loop that calls the tick functions of one class.
 *
 * <p>The JIT inlines a call only at a call site that has seen few classes. So a class with many functions gets its own
 * copy of the loop, as a hidden class. Other classes share the original, since a copy takes time to make and to warm
 * up. A copy does not refer to the functions' class, and is held by a {@link ClassValue}, so it keeps no unloaded
 * plugin alive.
 */
public final class PerClassTickLoop {
    private static final int FUNCTIONS_WORTH_A_COPY = 32;

    private TickLoop loop = new TickLoopTemplate();
    private int functions;

    /** The loops of one scheduler, by function class. */
    public static ClassValue<PerClassTickLoop> byClass() {
        return new ClassValue<>() {
            @Override
            protected PerClassTickLoop computeValue(Class<?> type) {
                return new PerClassTickLoop();
            }
        };
    }

    /** A loop that shows each call to an observer first, whatever its class. It is never copied. */
    public static PerClassTickLoop observedBy(Consumer<TickContext> observer) {
        PerClassTickLoop observed = new PerClassTickLoop();
        observed.loop = new ObservedTickLoop(observer);
        observed.functions = FUNCTIONS_WORTH_A_COPY;
        return observed;
    }

    /** Counts a function that joins the plan. A worker may see either loop meanwhile; neither has state. */
    public void countFunction() {
        if (functions < FUNCTIONS_WORTH_A_COPY && ++functions == FUNCTIONS_WORTH_A_COPY) {
            loop = copy().orElse(loop);
        }
    }

    TickLoop loop() {
        return loop;
    }

    /** Empty where class files cannot be read or defined, as in a native image; the original does the same work. */
    private static Optional<TickLoop> copy() {
        try (InputStream bytes = TickLoopTemplate.class.getResourceAsStream("TickLoopTemplate.class")) {
            if (bytes == null) {
                return Optional.empty();
            }
            Class<?> copy = MethodHandles.lookup()
                    .defineHiddenClass(bytes.readAllBytes(), true)
                    .lookupClass();
            return Optional.of(
                    copy.asSubclass(TickLoop.class).getDeclaredConstructor().newInstance());
        } catch (IOException | ReflectiveOperationException | UnsupportedOperationException | LinkageError e) {
            return Optional.empty();
        }
    }
}
