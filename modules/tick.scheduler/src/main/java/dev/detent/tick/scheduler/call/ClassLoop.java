package dev.detent.tick.scheduler.call;

import dev.detent.tick.TickContext;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The loop that calls the functions of one class.
 *
 * <p>The JIT inlines a call only where it has seen few classes. So a class with many functions gets a copy of the loop
 * to itself, as a hidden class; the others share the original, since a copy takes time to make and to warm up. A copy
 * names no function's class, and a {@link ClassValue} holds it, so it keeps no unloaded plugin alive.
 */
public final class ClassLoop {
    private static final int FUNCTIONS_WORTH_A_COPY = 32;

    private TickLoop loop = new LoopTemplate();
    private int functions;

    /** The loops of one scheduler, by function class. */
    public static ClassValue<ClassLoop> byClass() {
        return new ClassValue<>() {
            @Override
            protected ClassLoop computeValue(Class<?> type) {
                return new ClassLoop();
            }
        };
    }

    /** A loop that shows each call to an observer first, whatever its class. It is never copied. */
    public static ClassLoop observedBy(Consumer<TickContext> observer) {
        ClassLoop observed = new ClassLoop();
        observed.loop = new ObservedLoop(observer);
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
        try (InputStream bytes = LoopTemplate.class.getResourceAsStream("LoopTemplate.class")) {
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
