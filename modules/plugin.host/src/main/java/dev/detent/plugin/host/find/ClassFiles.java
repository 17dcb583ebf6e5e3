package dev.detent.plugin.host.find;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** Judges a class file by its header. */
public final class ClassFiles {
    private static final int MAGIC = 0xCAFEBABE;
    private static final int HEADER_BYTES = 8;
    private static final int MAJOR_VERSION_OF_JAVA_0 = 44;

    private ClassFiles() {}

    /** Refuses an entry of a jar or folder that this JVM could not load. */
    public static void requireRunnable(Path archive, String entry, byte[] bytes) {
        ByteBuffer header = ByteBuffer.wrap(bytes);
        if (bytes.length < HEADER_BYTES || header.getInt(0) != MAGIC) {
            throw new InputException(Location.of(archive), entry + " is no class file, or a damaged one");
        }
        int needed = header.getChar(6) - MAJOR_VERSION_OF_JAVA_0;
        int running = Runtime.version().feature();
        if (needed > running) {
            throw new InputException(
                    Location.of(archive),
                    entry + " is compiled for Java " + needed + ", but this is Java " + running
                            + "; use a newer Java, or compile it with --release " + running);
        }
    }
}
