package dev.detent.plugin.host;

import dev.detent.plugin.host.find.PluginPaths;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A thread that notices when files have changed and come to rest. It polls, which unlike the system's notices also
 * works on network and container mounts, and when a build deletes a folder and makes it again.
 */
final class Watcher implements AutoCloseable {
    private static final long PERIOD_MILLIS = 100;

    private final AtomicBoolean changed = new AtomicBoolean();
    private final Thread thread;

    Watcher(List<Path> paths, long stamp) {
        thread = new Thread(() -> watch(paths, stamp), "detent-plugin-watcher");
        thread.setDaemon(true);
        thread.start();
    }

    boolean takeChange() {
        return changed.get() && changed.getAndSet(false);
    }

    @Override
    public void close() {
        thread.interrupt();
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void watch(List<Path> paths, long first) {
        long reported = first;
        long previous = first;
        try {
            while (true) {
                Thread.sleep(PERIOD_MILLIS);
                long stamp = PluginPaths.stamp(paths);
                if (stamp == previous && stamp != reported) {
                    reported = stamp;
                    changed.set(true);
                }
                previous = stamp;
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }
}
