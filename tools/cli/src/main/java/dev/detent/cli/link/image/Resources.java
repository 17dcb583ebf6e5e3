package dev.detent.cli.link.image;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** The text files that lie beside these classes. */
final class Resources {
    private Resources() {}

    /** With Unix line ends, whatever the checkout had. */
    static String text(String name) throws IOException {
        try (InputStream file = requireNonNull(Resources.class.getResourceAsStream(name), name)) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        }
    }
}
