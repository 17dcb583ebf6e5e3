package dev.detent.packager;

import dev.detent.distribution.FileTrees;
import java.io.IOException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/**
 * Writes the zips that users download. Their bytes depend only on the paths and contents of their entries. It uses
 * Commons Compress, since {@code java.util.zip} cannot mark a script as executable.
 */
final class ReproducibleZip {
    private static final LocalDateTime TIME = LocalDateTime.of(2026, 1, 1, 12, 0);

    private ReproducibleZip() {}

    static byte[] of(Map<String, byte[]> files) throws IOException {
        SeekableInMemoryByteChannel bytes = new SeekableInMemoryByteChannel(
                files.values().stream().mapToInt(file -> file.length).sum());
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
                ZipArchiveEntry entry = new ZipArchiveEntry(file.getKey());
                // A zip holds local times, so this undoes the conversion that the writer makes.
                entry.setTime(TIME.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli());
                entry.setUnixMode(UnixStat.FILE_FLAG | (FileTrees.isScript(file.getValue()) ? 0755 : 0644));
                entry.setMethod(file.getKey().endsWith(".jar") ? ZipEntry.STORED : ZipEntry.DEFLATED);
                zip.putArchiveEntry(entry);
                zip.write(file.getValue());
                zip.closeArchiveEntry();
            }
            zip.finish();
            return Arrays.copyOf(bytes.array(), Math.toIntExact(bytes.position()));
        }
    }
}
