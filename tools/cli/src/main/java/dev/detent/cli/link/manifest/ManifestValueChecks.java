package dev.detent.cli.link.manifest;

import dev.detent.distribution.TargetPlatform;
import dev.detent.plugin.Data;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Checks single values of a runtime manifest, and throws a located error for a bad one. */
final class ManifestValueChecks {
    private static final int MAX_ITEMS = 10_000;
    private static final int MAX_LENGTH = 4096;
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,63}");

    /** An image's other commands, and the names that Windows gives to devices. */
    private static final Pattern RESERVED_NAMES =
            Pattern.compile("(?i)detent|java|javaw|keytool|jfr|jcmd|con|prn|aux|nul|com\\d|lpt\\d");

    /** These would make the JVM start something else, or look for code outside the image. */
    private static final Pattern RESERVED_OPTIONS =
            Pattern.compile("(-jar|-m|--module|-p|--module-path|-cp|-classpath|--class-path)(=.*)?");

    private ManifestValueChecks() {}

    static Data optional(Data value, Consumer<Data> check) {
        if (value.isPresent()) {
            check.accept(value);
        }
        return value;
    }

    static List<Data> list(Data list, Consumer<Data> check) {
        List<Data> items = list.items();
        if (items.size() > MAX_ITEMS) {
            throw list.expected("a list of at most " + MAX_ITEMS);
        }
        for (Data item : items) {
            if (item.kind() != Data.Kind.STRING) {
                throw item.expected("a list of strings");
            }
            check.accept(item);
        }
        return items;
    }

    static void line(Data value) {
        String text = value.asString();
        if (text.isBlank() || text.length() > MAX_LENGTH || text.chars().anyMatch(Character::isISOControl)) {
            throw value.expected("one line of 1 to " + MAX_LENGTH + " characters");
        }
    }

    static void path(Data value) {
        value.asPath();
        line(value);
    }

    static void name(Data value) {
        if (value.kind() != Data.Kind.STRING || !NAME.matcher(value.asString()).matches()) {
            throw value.expected("a command's name of up to 64 ASCII letters, digits, \"-\" and \"_\"");
        }
        if (RESERVED_NAMES.matcher(value.asString()).matches()) {
            throw value.error("the name " + value + " is taken in an image's \"bin\" folder; choose another");
        }
    }

    static void jvmOption(Data value) {
        line(value);
        if (!value.asString().startsWith("-")) {
            throw value.error(value + " is no JVM option: each starts with \"-\", and holds its value, as in"
                    + " \"-Xmx1g\" and \"--add-opens=java.base/java.lang=acme.doors\"");
        }
        if (RESERVED_OPTIONS.matcher(value.asString()).matches()) {
            throw value.error("the launcher says what Java runs, so " + value + " cannot; list code under \"plugins\"");
        }
    }

    static void platform(Data value) {
        if (TargetPlatform.withId(value.asString()).isEmpty()) {
            throw value.unknown("platform", TargetPlatform.ids());
        }
    }
}
