package dev.detent.state.save.file;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.state.file.AtomicFile;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;

/** Writes and reads the files of saves; see {@link SaveFormat}. Safe on any thread. */
public final class SaveFiles {
    private SaveFiles() {}

    private interface Source {
        InputStream open() throws IOException;
    }

    private interface ContentReader<T> {
        T read(DataInputStream in) throws IOException;
    }

    /** Replaces a file in one step, once the new content is on the disk. */
    public static void write(SaveContent content, Path file) throws IOException {
        AtomicFile.writeDurably(file, encode(content));
    }

    /** The bytes of its file. */
    public static byte[] toBytes(SaveContent content) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        encode(content).writeTo(out);
        return out.toByteArray();
    }

    private static AtomicFile.Content encode(SaveContent content) throws IOException {
        ByteBuffer header = SaveEncoder.encode(content.header().toSection(), SaveFormat.MAX_HEADER_BYTES);
        ByteBuffer body = SaveEncoder.encode(
                new SaveSection().put("root", content.root()).put("objects", content.objects()),
                SaveFormat.MAX_BODY_BYTES);
        return stream -> {
            DataOutputStream out = new DataOutputStream(stream);
            out.writeBytes(SaveFormat.MAGIC);
            out.writeInt(SaveFormat.VERSION);
            for (ByteBuffer block : List.of(header, body)) {
                out.writeInt(block.limit());
                out.write(block.array(), 0, block.limit());
                out.writeInt(checksum(block.array(), block.limit()));
            }
        };
    }

    /** @throws InputException if the file is missing, no save, or its header is damaged */
    public static SaveHeader readHeader(Path file) {
        return read(Location.of(file), () -> open(file), in -> header(in, Location.of(file)));
    }

    /** @throws InputException if the file is missing, damaged, too large or no save */
    public static SaveContent read(Path file) {
        return read(Location.of(file), () -> open(file));
    }

    /** Reads the bytes of a file that lie in memory. */
    public static SaveContent read(InputStream bytes, Location place) {
        return read(place, () -> bytes);
    }

    private static SaveContent read(Location place, Source source) {
        return read(place, source, in -> {
            SaveHeader header = header(in, place);
            // The rest is for the running game, and for the snapshot that undoes a failed load.
            SaveSection body =
                    block(in, SaveFormat.MAX_BODY_BYTES, Runtime.getRuntime().maxMemory() / 2);
            if (in.read() >= 0) {
                throw new IllegalArgumentException("it goes on after its end");
            }
            List<SaveSection> objects = new ArrayList<>();
            for (Object entry : body.get("objects", List.class)) {
                if (!(entry instanceof SaveSection section)) {
                    throw new IllegalArgumentException("an object is no section");
                }
                objects.add(section);
            }
            return new SaveContent(header, body.get("root", SaveSection.class), objects);
        });
    }

    private static InputStream open(Path file) throws IOException {
        // Opening a pipe would wait for a writer.
        if (AtomicFile.isStream(file)) {
            throw new InputException(Location.of(file), "this is not a save, since it is no ordinary file");
        }
        return Files.newInputStream(file);
    }

    private static <T> T read(Location place, Source source, ContentReader<T> reader) {
        try (DataInputStream in = new DataInputStream(source.open())) {
            return reader.read(in);
        } catch (NoSuchFileException e) {
            throw new InputException(place, "there is no such save", e);
        } catch (EOFException | BufferUnderflowException e) {
            throw new InputException(place, "the save is damaged: it ends too early", e);
        } catch (IllegalArgumentException e) {
            throw new InputException(place, "the save is damaged: " + e.getMessage(), e);
        } catch (SaveDecoder.OverBudgetException | OutOfMemoryError e) {
            throw new InputException(
                    place,
                    "the save is too large for the JVM's heap of "
                            + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MiB; give it more with -Xmx, as in DETENT_JAVA_OPTS=-Xmx8g");
        } catch (IOException e) {
            throw new InputException(place, "the save cannot be read: " + e, e);
        }
    }

    private static SaveHeader header(DataInputStream in, Location place) throws IOException {
        byte[] magic = in.readNBytes(SaveFormat.MAGIC.length());
        if (!new String(magic, StandardCharsets.ISO_8859_1).equals(SaveFormat.MAGIC)) {
            throw new InputException(place, "this is not a save");
        }
        int format = in.readInt();
        if (format != SaveFormat.VERSION) {
            throw new InputException(
                    place,
                    "this save has format " + format + ", but this version of Detent reads only format "
                            + SaveFormat.VERSION);
        }
        return SaveHeader.of(block(in, SaveFormat.MAX_HEADER_BYTES, Integer.MAX_VALUE));
    }

    private static SaveSection block(DataInputStream in, int limit, long budget) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > limit) {
            throw new IllegalArgumentException("a block is longer than the limit of " + (limit >> 10) + " KiB");
        }
        if (length > in.available()) {
            throw new EOFException();
        }
        if (length > budget / 3) {
            throw new SaveDecoder.OverBudgetException();
        }
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        if (in.readInt() != checksum(bytes, length)) {
            throw new IllegalArgumentException("a checksum is wrong");
        }
        return SaveDecoder.decode(ByteBuffer.wrap(bytes), budget - length);
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes, 0, length);
        return (int) checksum.getValue();
    }
}
