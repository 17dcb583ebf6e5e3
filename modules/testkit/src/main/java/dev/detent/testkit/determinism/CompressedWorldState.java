package dev.detent.testkit.determinism;

import dev.detent.engine.Engine;
import dev.detent.engine.WorldState;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** The world's state after a frame. It is kept as a compressed state file, since a long test keeps many. */
final class CompressedWorldState {
    private static final Pattern ACTOR = Pattern.compile("(?s) {4}(\"(?:[^\"\\\\]++|\\\\.)*+\"): (.*?),?");

    private final String hash;
    private final byte[] packed;

    CompressedWorldState(Engine engine) {
        WorldState state = engine.state();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(bytes)) {
            state.writeJson(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }

        hash = state.hash();
        packed = bytes.toByteArray();
    }

    String hash() {
        return hash;
    }

    /** Each actor's entry in the state file, by its quoted name. */
    Map<String, String> actors() {
        Map<String, String> actors = new TreeMap<>();
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(ACTOR::matcher)
                    .filter(Matcher::matches)
                    .forEach(line -> actors.put(line.group(1), line.group(2)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return actors;
    }
}
