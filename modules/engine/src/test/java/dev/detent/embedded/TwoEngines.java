package dev.detent.embedded;

import dev.detent.engine.Engine;
import java.nio.file.Path;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;

/** A program that runs a folder's plugins in two engines at once, and then in a third, and prints their warnings. */
public final class TwoEngines {
    private TwoEngines() {}

    public static void main(String[] arguments) throws Exception {
        Path plugins = Path.of(arguments[0]);
        CyclicBarrier both = new CyclicBarrier(2);
        Thread other = new Thread(() -> run(plugins, both));
        other.start();
        run(plugins, both);
        other.join();
        run(plugins, new CyclicBarrier(1));
    }

    private static void run(Path plugins, CyclicBarrier all) {
        Engine.Builder builder = Engine.builder().workers(0).pluginPath(plugins).onWarning(System.out::println);
        try (Engine engine = builder.skipBrokenPlugins((id, failure) -> System.out.println(failure.getMessage()))
                .build()) {
            all.await(1, TimeUnit.MINUTES);
            engine.runFrames(2, 60);
            all.await(1, TimeUnit.MINUTES);
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
