package dev.detent.cli.link.plan;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;

/** Reads the names of the files that a glTF model keeps beside it. It streams, since a model can be very large. */
final class ModelParts {
    private static final byte[] BINARY = "glTF".getBytes(StandardCharsets.US_ASCII);

    /** The header of a binary model, and that of its first chunk, which is the JSON. */
    private static final int BINARY_HEADERS = 20;

    private ModelParts() {}

    static List<String> of(Path model) {
        JsonFactory json = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(Integer.MAX_VALUE)
                        .build())
                .build();
        try (InputStream bytes = new BufferedInputStream(Files.newInputStream(model))) {
            bytes.mark(BINARY.length);
            boolean binary = Arrays.equals(bytes.readNBytes(BINARY.length), BINARY);
            bytes.reset();
            bytes.skipNBytes(binary ? BINARY_HEADERS : 0);
            try (JsonParser parser = json.createParser(ObjectReadContext.empty(), bytes)) {
                return uris(parser);
            }
        } catch (IOException | JacksonException e) {
            String cause = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
            throw new InputException(Location.of(model), "this cannot be read as a glTF model: " + cause, e);
        }
    }

    private static List<String> uris(JsonParser parser) {
        List<String> uris = new ArrayList<>();
        for (JsonToken token = parser.nextToken();
                token != null && !parser.streamReadContext().inRoot();
                token = parser.nextToken()) {
            if (token == JsonToken.VALUE_STRING && "uri".equals(parser.currentName())) {
                String uri = parser.getString();
                if (!uri.startsWith("data:")) {
                    // Exporters differ in whether they escape a name.
                    uris.add(uri);
                    uris.add(URLDecoder.decode(
                            uri.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8));
                }
            }
        }
        return uris;
    }
}
