package dev.detent.tick.scheduler;

import static dev.detent.tick.TickGroup.LAST_DEMOTABLE;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerSpec;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("jdk")
class MemoryTest extends TickRuleFixture {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** Loaded apart, as a plugin's class is. */
    public static final class Guest implements TickFunction {
        @Override
        public void tick(TickContext context) {}
    }

    @Test
    void aSteadyFrameAllocatesNothingOnAnyThread() {
        for (int i = 0; i < 200; i++) {
            scheduler.register(PRE.memberOf("early"), NOTHING);
            scheduler.register(PRE.every(ofMillis(50)).spread(), NOTHING);
            scheduler.register(POST.anyThread().afterSet("early").endingIn(LAST_DEMOTABLE), NOTHING);
        }
        scheduler.timers().start(TimerSpec.atRate(30), timer -> {});
        framesAtRate(500, 60);
        long[] threads = Thread.getAllStackTraces().keySet().stream()
                .filter(thread ->
                        thread == Thread.currentThread() || thread.getName().startsWith("detent-worker"))
                .mapToLong(Thread::getId)
                .toArray();

        // The JVM itself allocates a little when it first takes a path, so the quietest stretch is what counts.
        long least = Long.MAX_VALUE;
        for (int stretch = 0; stretch < 5; stretch++) {
            least = Math.min(least, allocatedIn(300, threads) - allocatedIn(0, threads));
        }

        assertThat(least).isLessThanOrEqualTo(0);
    }

    @Test
    void anUnregisteredFunctionsClassCanBeUnloaded() throws Exception {
        WeakReference<ClassLoader> loader = runAndReleaseGuests();

        frames(1, 10);

        assertCollected(loader);
    }

    @Test
    void aLivingFunctionDoesNotKeepItsDeadPrerequisiteAlive() throws InterruptedException {
        TickHandle prerequisite = add("prerequisite", PRE);
        add("dependent", PRE.after(prerequisite));
        frame();
        prerequisite.unregister();
        WeakReference<TickHandle> reference = new WeakReference<>(prerequisite);
        prerequisite = null;

        assertThat(frame()).containsExactly("dependent@PRE_PHYSICS");
        assertCollected(reference);
    }

    private long allocatedIn(int frames, long[] threads) {
        long[] before = THREADS.getThreadAllocatedBytes(threads);
        framesAtRate(frames, 60);
        long[] after = THREADS.getThreadAllocatedBytes(threads);
        return LongStream.of(after).sum() - LongStream.of(before).sum();
    }

    private WeakReference<ClassLoader> runAndReleaseGuests() throws Exception {
        URL classes = Guest.class.getProtectionDomain().getCodeSource().getLocation();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes}, getClass().getClassLoader()) {
                    @Override
                    public Class<?> loadClass(String name) throws ClassNotFoundException {
                        return name.equals(Guest.class.getName()) ? findClass(name) : super.loadClass(name);
                    }
                }) {
            TickFunction guest = (TickFunction)
                    loader.loadClass(Guest.class.getName()).getConstructor().newInstance();
            TickSpec parallel = PRE.declaring(TickAccess.ownFields().writes(guest.getClass()));
            for (TickSpec spec : List.of(PRE, parallel, POST.anyThread().memberOf("guests"), PRE.every(ofDays(1)))) {
                IntStream.range(0, 100).forEach(i -> scheduler.register(spec.ownedBy("guest"), guest));
            }
            scheduler.timers().start(TimerSpec.after(ofDays(1)).ownedBy("guest"), timer -> guest.hashCode());
            frames(3, 10);
            scheduler.releaseOwner("guest");
            return new WeakReference<>(loader);
        }
    }

    static void assertCollected(WeakReference<?> reference) throws InterruptedException {
        for (int attempt = 0; attempt < 50 && reference.get() != null; attempt++) {
            System.gc();
            Thread.sleep(5);
        }
        assertThat(reference.get()).isNull();
    }
}
