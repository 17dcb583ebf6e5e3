package dev.detent.testkit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Use it instead of {@code Test} to check that a test gives the same result however it is scheduled. The test runs
 * first with no workers and no shuffle, and then with every other combination of a worker count and a seed. A later run
 * fails at the first frame whose state differs from the first run's, and names the actor, the field and the function.
 * To find those, the test and its {@code BeforeEach} and {@code AfterEach} methods are run several more times after a
 * failure. The runs come one after another, on one thread.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@TestTemplate
@ExtendWith(DetentExtension.class)
@Execution(ExecutionMode.SAME_THREAD)
public @interface DeterministicTest {
    /** The worker counts to try beside 0. */
    int[] workers() default {1, 3};

    /** The shuffle seeds to try beside no shuffle. */
    long[] seeds() default {1, 2, 3};

    /**
     * Whether to compare all the state that the engine's digest covers, including timers, random streams and the fields
     * that no {@code save} method returns. Otherwise only the content of the state file is compared.
     */
    boolean allState() default false;

    /**
     * Whether to add a run that takes a snapshot before each frame, runs the frame, restores the snapshot and runs it
     * again. That finds state which a rewind would lose. The run always compares {@linkplain #allState all state}, and
     * fails if no snapshot can be taken.
     */
    boolean rollback() default false;
}
