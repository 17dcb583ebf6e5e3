package dev.detent.scene.json;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Supplier;

/**
 * A text without its byte order mark, which can be gone through many times. A file's is kept as bytes and decoded on
 * the way, so that the largest one fits a small heap.
 */
record Text(Location source, Supplier<Reader> opener) {
    private static final int MAX_MEBIBYTES = 64;
    private static final int MAX_BYTES = MAX_MEBIBYTES << 20;
    private static final String MARK = "\uFEFF";

    static Text of(String text, Location source) {
        String bare = text.startsWith(MARK) ? text.substring(1) : text;
        return new Text(source, () -> new StringReader(bare));
    }

    /** Reads a file in UTF-8 or UTF-16. */
    static Text read(Path file) {
        byte[] bytes = bytes(file);
        if (startsWith(bytes, 0, 0) || startsWith(bytes, 0xFF, 0xFE, 0, 0)) {
            throw new InputException(Location.of(file).at(1, 1), "this is UTF-32, or no text; save the file as UTF-8");
        }
        Charset charset = charsetOf(bytes);
        byte[] mark = MARK.getBytes(charset);
        int start = Arrays.equals(mark, Arrays.copyOf(bytes, mark.length)) ? mark.length : 0;
        Text text = new Text(
                Location.of(file),
                () -> new InputStreamReader(new ByteArrayInputStream(bytes, start, bytes.length - start), charset));
        text.requireValid(ByteBuffer.wrap(bytes, start, bytes.length - start), charset);
        return text;
    }

    Reader open() {
        return opener.get();
    }

    /** The line and column of an offset; past the end, those of the end. */
    Location at(long offset) {
        return new TextCursor(this).at(offset);
    }

    /** Up to so many characters from an offset. */
    String part(long offset, int length) {
        CharBuffer part = CharBuffer.allocate(length);
        try (Reader reader = open()) {
            for (long left = reader.skip(offset) == offset ? length : 0; left > 0; left = part.remaining()) {
                if (reader.read(part) < 0) {
                    break;
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return part.flip().toString();
    }

    private void requireValid(ByteBuffer bytes, Charset charset) {
        CharsetDecoder decoder = charset.newDecoder();
        CharBuffer scratch = CharBuffer.allocate(8192);
        long valid = 0;
        CoderResult result;
        do {
            result = decoder.decode(bytes, scratch.clear(), true);
            valid += scratch.position();
        } while (result.isOverflow());
        if (result.isError()) {
            String guess = charset.equals(StandardCharsets.UTF_8) ? ", but perhaps Latin-1 (\"ANSI\")" : "";
            throw new InputException(
                    at(valid), "this is not valid " + charset + " text" + guess + "; save the file as UTF-8");
        }
    }

    private static byte[] bytes(Path file) {
        Location place = Location.of(file);
        if (Files.isDirectory(file)) {
            throw new InputException(place, "this is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            // A pipe has no size, so the read is bounded too.
            byte[] bytes = Files.size(file) > MAX_BYTES ? null : in.readNBytes(MAX_BYTES + 1);
            if (bytes == null || bytes.length > MAX_BYTES) {
                throw new InputException(place, "the file is larger than the limit of " + MAX_MEBIBYTES + " MiB");
            }
            return bytes;
        } catch (NoSuchFileException e) {
            throw new InputException(place, "there is no such file", e);
        } catch (AccessDeniedException e) {
            throw new InputException(place, "you are not allowed to read this file", e);
        } catch (IOException e) {
            throw new InputException(place, "the file cannot be read: " + e.getMessage(), e);
        }
    }

    /** JSON starts with a byte order mark or an ASCII character, and either shows the encoding. */
    private static Charset charsetOf(byte[] bytes) {
        if (startsWith(bytes, 0) || startsWith(bytes, 0xFE)) {
            return StandardCharsets.UTF_16BE;
        }
        if (startsWith(bytes, 0xFF) || (bytes.length >= 2 && bytes[1] == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        return StandardCharsets.UTF_8;
    }

    private static boolean startsWith(byte[] bytes, int... start) {
        for (int i = 0; i < start.length; i++) {
            if (i == bytes.length || bytes[i] != (byte) start[i]) {
                return false;
            }
        }
        return true;
    }
}
