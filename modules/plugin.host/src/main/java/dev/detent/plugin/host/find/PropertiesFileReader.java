package dev.detent.plugin.host.find;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Properties;

/**
 * Reads a properties file into {@link Data} whose values know their line. {@link Properties} gives no line numbers and
 * accepts repeated keys, so it is given one entry at a time.
 */
final class PropertiesFileReader {
    private static final int MAX_BYTES = 64 * 1024;

    private PropertiesFileReader() {}

    static Data read(InputStream file, Location place) throws IOException {
        byte[] bytes = file.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new InputException(place, "a descriptor can be at most " + MAX_BYTES / 1024 + " KiB");
        }
        List<String> lines = decode(bytes).replace('\u00A0', ' ').lines().toList();
        Data.ObjectBuilder keys = Data.object();
        int next = 0;
        while (next < lines.size()) {
            Location start = place.at(next + 1, 1);
            StringBuilder entry = new StringBuilder(lines.get(next++));
            while (continues(entry) && next < lines.size()) {
                entry.append('\n').append(lines.get(next++));
            }
            add(entry.toString(), start, keys);
        }
        return keys.build().at(place);
    }

    /** The text of a file in UTF-8 or, with a byte order mark, in UTF-16. */
    static String decode(byte[] bytes) {
        boolean utf16Mark = bytes.length >= 2 && (bytes[0] & 0xFE) == 0xFE && (bytes[0] ^ bytes[1]) == 1;
        Charset charset = utf16Mark ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
        String text = new String(bytes, charset);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    private static boolean continues(StringBuilder entry) {
        int end = entry.length();
        while (end > 0 && entry.charAt(end - 1) == '\\') {
            end--;
        }
        return (entry.length() - end) % 2 == 1 && !entry.toString().matches("(?s)\\s*[#!].*");
    }

    private static void add(String entry, Location place, Data.ObjectBuilder keys) throws IOException {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(entry));
        } catch (IllegalArgumentException e) {
            throw new InputException(place, String.valueOf(e.getMessage()), e);
        }
        for (String key : properties.stringPropertyNames()) {
            if (keys.has(key)) {
                throw new InputException(place, "the key " + Data.of(key) + " is given twice");
            }
            keys.put(
                    key, place, Data.of(properties.getProperty(key, "").strip()).at(place));
        }
    }
}
