package dev.detent.plugin.host.find;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A thread that notices when plugins' files have changed and then stopped changing. It polls, because the operating
 * system's notifications do not work on network and container mounts, or when a build deletes and recreates a folder.
 */
public final class PluginFileWatcher implements AutoCloseable {
    private static final long PERIOD_MILLIS = 100;

    private final AtomicBoolean changed = new AtomicBoolean();
    private final Thread thread;

    /** Starts watching paths whose files have the given stamp now. */
    public PluginFileWatcher(List<Path> paths, long stamp) {
        thread = new Thread(() -> watch(paths, stamp), "detent-plugin-watcher");
        thread.setDaemon(true);
        thread.start();
    }

    /** Whether files have changed and then stopped changing, since this was last asked. */
    public boolean takeChange() {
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
                long stamp = PluginPathScanner.stamp(paths);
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
