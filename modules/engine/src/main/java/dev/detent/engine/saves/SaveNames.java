package dev.detent.engine.saves;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.regex.Pattern;

/**
 * Turns a name that a player may have typed into a file's name, and back. All but small letters, digits, hyphens and
 * underscores are escaped as in a URL, so two names never share a file, even where the system ignores case.
 */
final class SaveNames {
    static final String EXTENSION = ".save";

    /** Three times this, with the extension, is within the 255 characters that file systems allow. */
    private static final int MAX_BYTES = 80;

    private static final Pattern WINDOWS_DEVICE = Pattern.compile("con|prn|aux|nul|(com|lpt)\\d");

    private SaveNames() {}

    /** The form in which two names that look the same are equal. */
    static String normalized(String name) {
        byte[] bytes = Normalizer.normalize(name, Normalizer.Form.NFC).getBytes(StandardCharsets.UTF_8);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    /**
     * Normalizes a name to save under. Only that needs a limit: a file that the user has put there may be past it.
     *
     * @throws IllegalArgumentException if it is empty or too long
     */
    static String checked(String name) {
        String normal = normalized(name);
        int bytes = normal.getBytes(StandardCharsets.UTF_8).length;
        if (bytes == 0 || bytes > MAX_BYTES) {
            throw new IllegalArgumentException(
                    "a name must have 1 to " + MAX_BYTES + " bytes in UTF-8, but this has " + bytes);
        }
        return normal;
    }

    static String fileOf(String name) {
        StringBuilder file = new StringBuilder();
        boolean device = WINDOWS_DEVICE.matcher(name).matches();
        for (byte each : name.getBytes(StandardCharsets.UTF_8)) {
            boolean plain = (each >= 'a' && each <= 'z') || (each >= '0' && each <= '9') || each == '-' || each == '_';
            if (plain && !device) {
                file.append((char) each);
            } else {
                file.append('%').append(HexFormat.of().toHexDigits(each));
            }
        }
        return file + EXTENSION;
    }

    /** A file that the user has put there has its own name, whatever characters that has. */
    static String nameOf(String file) {
        String stem = file.substring(0, file.length() - EXTENSION.length());
        String escaped = stem.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2b");
        return normalized(URLDecoder.decode(escaped, StandardCharsets.UTF_8));
    }
}
