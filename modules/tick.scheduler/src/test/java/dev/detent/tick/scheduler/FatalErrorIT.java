package dev.detent.tick.scheduler;

import static dev.detent.tick.TickGroup.END_PHYSICS;
import static dev.detent.tick.TickGroup.START_PHYSICS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.tick.TickSpec;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Errors that strike the scheduler's own code. Each program has a JVM of its own, with a tiny heap. */
class FatalErrorIT {
    private static final TickSpec ANY_THREAD = TickSpec.in(START_PHYSICS).anyThread();

    @TempDir
    Path folder;

    private List<String> run(Class<?> program, String... arguments) throws Exception {
        Path output = folder.resolve("output");
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx8m",
                "-Xss256k",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "--class-path=" + System.getProperty("java.class.path"),
                program.getName());
        builder.command().addAll(List.of(arguments));
        Process child = builder.redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(child.waitFor(60, TimeUnit.SECONDS))
                    .as("it ended; it printed: %s", Files.readString(output))
                    .isTrue();
        } finally {
            child.destroyForcibly();
        }
        return Files.readAllLines(output);
    }

    @Test
    void aHeapThatStaysFullEndsTheFrameOfAWorkersFunction() throws Exception {
        assertThat(run(FullHeap.class, "own")).containsExactly("OutOfMemoryError", "no further frame", "closed");
    }

    @Test
    void aSharedWorkerOutlivesAFullHeap() throws Exception {
        assertThat(run(FullHeap.class, "shared"))
                .containsExactly("OutOfMemoryError", "no further frame", "closed", "the worker lives");
    }

    @Test
    void theStackMayRunOutAnywhereInAFrame() throws Exception {
        assertThat(run(FullStack.class)).containsExactly("the worker lives");
    }

    /** The frame cannot end until a worker has run the function. */
    private static void registerForWorker(TickScheduler scheduler, Runnable function) {
        Semaphore started = new Semaphore(0);
        scheduler.register(ANY_THREAD.endingIn(END_PHYSICS), tick -> {
            started.release();
            function.run();
        });
        scheduler.register(TickSpec.in(END_PHYSICS), tick -> {
            while (!started.tryAcquire()) {
                Thread.yield();
            }
        });
    }

    private static void requireWorker(WorkerPool pool) {
        try (TickScheduler other = TickScheduler.builder().workers(pool).build()) {
            registerForWorker(other, () -> System.out.println("the worker lives"));
            other.tick(1);
        }
    }

    static final class FullHeap {
        private static volatile Object[] kept;
        private static volatile boolean filling;

        public static void main(String[] arguments) {
            boolean shared = arguments[0].equals("shared");
            WorkerPool pool = WorkerPool.of(1);
            TickScheduler.Builder builder = TickScheduler.builder();
            TickScheduler scheduler = (shared ? builder.workers(pool) : builder.workers(1)).build();
            registerForWorker(scheduler, () -> {
                while (filling) {
                    kept = new Object[] {kept};
                }
            });
            scheduler.tick(1);
            filling = true;
            try {
                scheduler.tick(1);
            } catch (Throwable thrown) {
                kept = null;
                System.out.println(thrown.getClass().getSimpleName());
            }
            try {
                scheduler.tick(1);
            } catch (IllegalStateException refusal) {
                System.out.println("no further frame");
            }
            scheduler.close();
            System.out.println("closed");
            if (shared) {
                requireWorker(pool);
            }
        }
    }

    static final class FullStack {
        private static TickScheduler scheduler;

        public static void main(String[] arguments) {
            WorkerPool pool = WorkerPool.of(1);
            for (int spareFrames = 0; spareFrames < 80; spareFrames++) {
                scheduler = TickScheduler.builder().workers(pool).build();
                for (int i = 0; i < 4; i++) {
                    scheduler.register(ANY_THREAD.endingIn(END_PHYSICS), tick -> {});
                }
                scheduler.tick(1);
                tickNearTheLimit(spareFrames);
                scheduler.close();
            }
            requireWorker(pool);
        }

        /** Returns how far this call is from the end of the stack. */
        private static int tickNearTheLimit(int spareFrames) {
            int spare;
            try {
                spare = tickNearTheLimit(spareFrames) + 1;
            } catch (StackOverflowError limit) {
                spare = 0;
            }
            try {
                if (spare == spareFrames) {
                    scheduler.tick(1);
                }
            } catch (Throwable expected) {
                return spare;
            }
            return spare;
        }
    }
}
