package dev.detent.json;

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
import tools.jackson.core.ErrorReportConfiguration;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.core.io.ContentReference;
import tools.jackson.core.io.IOContext;
import tools.jackson.core.json.ByteSourceJsonBootstrapper;
import tools.jackson.core.util.BufferRecycler;

/**
 * The characters of a JSON file or string, without the byte order mark, which can be read many times. A file is kept as
 * bytes and decoded on each pass, so that the largest one allowed fits a small heap.
 */
record JsonText(Location source, Supplier<Reader> opener) {
    private static final int MAX_MEBIBYTES = 64;
    private static final int MAX_BYTES = MAX_MEBIBYTES << 20;
    private static final String BOM = "\uFEFF";

    static JsonText of(String text, Location source) {
        String bare = text.startsWith(BOM) ? text.substring(1) : text;
        return new JsonText(source, () -> new StringReader(bare));
    }

    static JsonText read(Path file) {
        byte[] bytes = readBytes(file);
        Charset charset = charsetOf(bytes, Location.of(file));
        byte[] bom = BOM.getBytes(charset);
        int start = Arrays.equals(bom, Arrays.copyOf(bytes, bom.length)) ? bom.length : 0;
        JsonText text = new JsonText(
                Location.of(file),
                () -> new InputStreamReader(new ByteArrayInputStream(bytes, start, bytes.length - start), charset));
        text.requireValid(ByteBuffer.wrap(bytes, start, bytes.length - start), charset);
        return text;
    }

    Reader open() {
        return opener.get();
    }

    /** The line and column of an offset, or of the end if the offset is past it. */
    Location locate(long offset) {
        return new LineCounter(this).advanceTo(offset);
    }

    /** The characters from an offset on: fewer than {@code length} if the text ends first. */
    String excerpt(long offset, int length) {
        CharBuffer excerpt = CharBuffer.allocate(length);
        try (Reader reader = open()) {
            long count = reader.skip(offset);
            while (count >= 0 && excerpt.hasRemaining()) {
                count = reader.read(excerpt);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return excerpt.flip().toString();
    }

    /** The encoding that Jackson's parser would use for these bytes. */
    private static Charset charsetOf(byte[] bytes, Location source) {
        try (IOContext context = new IOContext(
                StreamReadConstraints.defaults(),
                StreamWriteConstraints.defaults(),
                ErrorReportConfiguration.defaults(),
                new BufferRecycler(),
                ContentReference.unknown(),
                false,
                null)) {
            return Charset.forName(new ByteSourceJsonBootstrapper(context, bytes, 0, bytes.length)
                    .detectEncoding()
                    .getJavaName());
        } catch (JacksonException e) {
            throw new InputException(source.at(1, 1), "this is not text; save the file as UTF-8", e);
        }
    }

    /** Refuses bytes that are not valid in the encoding, which a {@code Reader} would silently replace. */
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
                    locate(valid), "this is not valid " + charset + " text" + guess + "; save the file as UTF-8");
        }
    }

    private static byte[] readBytes(Path file) {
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
}
