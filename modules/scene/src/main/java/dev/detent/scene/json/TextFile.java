package dev.detent.scene.json;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads a JSON file's text, from UTF-8 or UTF-16. */
final class TextFile {
    static final int MAX_MEBIBYTES = 64;

    private static final int MAX_BYTES = MAX_MEBIBYTES << 20;

    private TextFile() {}

    static String read(Path file) {
        byte[] bytes = bytes(file);
        Charset charset = charsetOf(bytes);
        CharBuffer text = CharBuffer.allocate(bytes.length);
        boolean broken =
                charset.newDecoder().decode(ByteBuffer.wrap(bytes), text, true).isError();
        String decoded = text.flip().toString();
        if (broken) {
            Location place = new TextCursor(withoutMark(decoded), Location.of(file)).at(decoded.length());
            throw new InputException(place, "this is not valid " + charset + " text; save the file as UTF-8");
        }
        return decoded;
    }

    static String withoutMark(String text) {
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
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
        if (bytes.length >= 2 && (bytes[0] == 0 || bytes[0] == (byte) 0xFE)) {
            return StandardCharsets.UTF_16BE;
        }
        if (bytes.length >= 2 && (bytes[1] == 0 || bytes[0] == (byte) 0xFF)) {
            return StandardCharsets.UTF_16LE;
        }
        return StandardCharsets.UTF_8;
    }
}
