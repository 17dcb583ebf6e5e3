package dev.detent.plugin;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A JSON-like tree in which every value knows its file, line and key, so that an error can say where a wrong value was
 * written. A key that is not there gives an absent value: {@code data.get("mass").or(1).asPositiveFloat()} reads one
 * with a default. Every {@code as} method throws {@link InputException} if the value is absent or does not fit.
 * Immutable, and safe on any thread.
 */
public final class Data {
    /** What a value is. Safe on any thread. */
    public enum Kind {
        ABSENT,
        NULL,
        BOOLEAN,
        NUMBER,
        STRING,
        LIST,
        OBJECT
    }

    private static final int MAX_QUOTED_LENGTH = 80;

    private static final Data ABSENT = new Data(Kind.ABSENT, "nothing");

    private final Kind kind;
    private final Object value;
    private final String key;

    // A large scene has millions of values. Two Location objects for each would triple the collector's work, so their
    // parts are kept here, and a Location is made when it is asked for.
    private final Location source;
    private final int line;
    private final int column;
    private final Location keySource;
    private final int keyLine;
    private final int keyColumn;

    private Data(Kind kind, Object value) {
        this(kind, value, Location.nowhere(), "", Location.nowhere());
    }

    private Data(Kind kind, Object value, Location location, String key, Location keyLocation) {
        this(
                kind,
                value,
                key,
                location.whole(),
                location.line(),
                location.column(),
                keyLocation.whole(),
                keyLocation.line(),
                keyLocation.column());
    }

    private Data(
            Kind kind,
            Object value,
            String key,
            Location source,
            int line,
            int column,
            Location keySource,
            int keyLine,
            int keyColumn) {
        this.kind = kind;
        this.value = value;
        this.key = key;
        this.source = source;
        this.line = line;
        this.column = column;
        this.keySource = keySource;
        this.keyLine = keyLine;
        this.keyColumn = keyColumn;
    }

    /** No value. */
    public static Data absent() {
        return ABSENT;
    }

    /** JSON's {@code null}. */
    public static Data ofNull() {
        return new Data(Kind.NULL, "null");
    }

    /** A boolean. */
    public static Data of(boolean value) {
        return new Data(Kind.BOOLEAN, value);
    }

    /** A whole number. */
    public static Data of(long value) {
        return new Data(Kind.NUMBER, value);
    }

    /** A number. */
    public static Data of(double value) {
        return new Data(Kind.NUMBER, value);
    }

    /** A string. */
    public static Data of(String value) {
        return new Data(Kind.STRING, requireNonNull(value, "value"));
    }

    /** A list. */
    public static Data list(List<Data> items) {
        return new Data(Kind.LIST, List.copyOf(items));
    }

    /** A list of numbers. */
    public static Data numbers(double... values) {
        Data[] items = new Data[values.length];
        Arrays.setAll(items, i -> of(values[i]));
        return list(List.of(items));
    }

    /** Starts an object. */
    public static ObjectBuilder object() {
        return new ObjectBuilder();
    }

    /** A copy of this value that reports another location. */
    public Data at(Location place) {
        return new Data(kind, value, key, place.whole(), place.line(), place.column(), keySource, keyLine, keyColumn);
    }

    /** What this value is. */
    public Kind kind() {
        return kind;
    }

    /** Where it was written; for an absent value, where its object was. */
    public Location location() {
        return source.at(line, column);
    }

    /** Where its key was written, if it is a member of an object. */
    public Location keyLocation() {
        return keySource.at(keyLine, keyColumn);
    }

    /** Whether there is a value. */
    public boolean isPresent() {
        return kind != Kind.ABSENT;
    }

    /** The member of this object with a key. The result is absent if there is no such key, or this value is absent. */
    public Data get(String name) {
        Data member = members().find(name);
        return member != null
                ? member
                : new Data(Kind.ABSENT, ABSENT.value, name, source, line, column, source, line, column);
    }

    /** The keys of this object, in written order; none if it is absent. */
    public List<String> keys() {
        return members().keys();
    }

    /** The items of this list; none if it is absent. */
    public List<Data> items() {
        if (!isPresent()) {
            return List.of();
        }
        List<?> items = (List<?>) valueOf(Kind.LIST, "a list");
        List<Data> labelled = new ArrayList<>(items.size());
        for (int i = 0; i < items.size(); i++) {
            labelled.add(((Data) items.get(i)).withKeyOf(this));
        }
        return Collections.unmodifiableList(labelled);
    }

    /** This value or, if it is absent, the default. */
    public Data or(Data fallback) {
        return isPresent()
                ? this
                : new Data(fallback.kind, fallback.value, key, source, line, column, keySource, keyLine, keyColumn);
    }

    /** This value or, if it is absent, the default. */
    public Data or(boolean fallback) {
        return isPresent() ? this : or(of(fallback));
    }

    /** This value or, if it is absent, the default. */
    public Data or(long fallback) {
        return isPresent() ? this : or(of(fallback));
    }

    /** This value or, if it is absent, the default. */
    public Data or(double fallback) {
        return isPresent() ? this : or(of(fallback));
    }

    /** This value or, if it is absent, the default. */
    public Data or(String fallback) {
        return isPresent() ? this : or(of(fallback));
    }

    /** The value as a boolean. */
    public boolean asBoolean() {
        return (Boolean) valueOf(Kind.BOOLEAN, "true or false");
    }

    /** The value as a string. */
    public String asString() {
        return (String) valueOf(Kind.STRING, kind == Kind.NUMBER ? "a string, in quotes" : "a string");
    }

    /** The value as a number. */
    public double asDouble() {
        return ((Number) valueOf(Kind.NUMBER, "a number")).doubleValue();
    }

    /** The value as a number from {@code min} to {@code max}, both included; either may be infinite. */
    public double asDouble(double min, double max) {
        double number = asDouble();
        if (!Double.isFinite(number)) {
            throw expected("a finite number");
        }
        if (number < min || number > max) {
            throw expected(
                    max >= Float.MAX_VALUE ? "at least " + print(min) : "from " + print(min) + " to " + print(max));
        }
        return number;
    }

    /** The value as a finite float. */
    public float asFloat() {
        float number = (float) asDouble();
        if (!Float.isFinite(number)) {
            throw expected("a finite number below 3.4e38");
        }
        return number;
    }

    /** The value as a finite float from {@code min} to {@code max}, both included; either may be infinite. */
    public float asFloat(double min, double max) {
        asDouble(min, max);
        return asFloat();
    }

    /** The value as a finite float above zero. */
    public float asPositiveFloat() {
        float number = asFloat();
        if (number <= 0) {
            throw expected("above 0");
        }
        return number;
    }

    /** The value as a whole number; {@code 1e3} and {@code 2.0} count as whole. */
    public long asLong() {
        if (value instanceof Long whole) {
            return whole;
        }
        double number = asDouble();
        if (number != Math.rint(number) || Math.abs(number) >= 0x1p63) {
            throw expected("a whole number that fits in 64 bits");
        }
        return (long) number;
    }

    /** The value as a whole number from {@code min} to {@code max}, both included. */
    public int asInt(int min, int max) {
        double number = asDouble();
        if (number != Math.rint(number) || number < min || number > max) {
            throw expected("a whole number from " + min + " to " + max);
        }
        return (int) number;
    }

    /** The value as a time in seconds, from zero to a billion, rounded to nanoseconds. */
    public Duration asSeconds() {
        return Duration.ofNanos(Math.round(asDouble(0, 1e9) * 1e9));
    }

    /** The value as a list of exactly {@code count} finite floats. */
    public float[] asFloats(int count) {
        if (kind != Kind.LIST || ((List<?>) value).size() != count) {
            throw expected("a list of " + count + " numbers");
        }
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = ((Data) ((List<?>) value).get(i)).withKeyOf(this).asFloat();
        }
        return numbers;
    }

    /** The value as the name of an enum constant, in any letter case. */
    public <E extends Enum<E>> E asEnum(Class<E> type) {
        String name = asString();
        boolean lowerCase = name.equals(name.toLowerCase(Locale.ROOT));
        List<String> names = new ArrayList<>();
        for (E constant : type.getEnumConstants()) {
            if (constant.name().equalsIgnoreCase(name)) {
                return constant;
            }
            names.add(lowerCase ? constant.name().toLowerCase(Locale.ROOT) : constant.name());
        }
        throw unknown(key.isEmpty() ? "value" : key, names);
    }

    /**
     * The value as a path, relative to the file that it was written in. Backslashes separate folders too. If there is
     * no such file, the result is a file whose path differs only in letter case or Unicode normalisation, where one
     * exists.
     */
    public Path asPath() {
        return PortablePaths.resolve(this);
    }

    /**
     * Throws an {@link InputException} if this object has a key that is not in {@code allowed}. The message suggests
     * the most similar allowed key.
     *
     * @param what what to call the object in the error, such as {@code body of actor "ball"}
     * @return this value
     */
    public Data allowKeys(String what, Collection<String> allowed) {
        for (Data member : members().values()) {
            if (!allowed.contains(member.key)) {
                throw new InputException(
                        member.keyLocation(),
                        "unknown key " + quote(member.key) + " in " + what + SpellingHints.hint(member.key, allowed));
            }
        }
        return this;
    }

    /** Creates an error that gives this value's location, for the caller to throw. */
    public InputException error(String message) {
        return new InputException(location(), message);
    }

    /** Creates an error for the caller to throw, such as {@code "mass" must be above 0, but is -1}. */
    public InputException expected(String expectation) {
        String subject = key.isEmpty() ? "the value" : quote(key);
        return error(
                isPresent()
                        ? subject + " must be " + expectation + ", but is " + this
                        : subject + " is missing; it must be " + expectation);
    }

    /** An error for the caller to throw: this string is not a valid name. It suggests the most similar valid one. */
    public InputException unknown(String what, Collection<String> valid) {
        return error("unknown " + what + " " + this + SpellingHints.hint(asString(), valid));
    }

    /** Values are equal if their contents are, wherever they were written. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Data data && kind == data.kind && comparable().equals(data.comparable());
    }

    @Override
    public int hashCode() {
        return comparable().hashCode();
    }

    /** A short description for messages. */
    @Override
    public String toString() {
        return switch (kind) {
            case STRING -> quote((String) value);
            case NUMBER -> value instanceof Double number ? print(number) : value.toString();
            case LIST -> "a list of " + ((List<?>) value).size();
            case OBJECT -> "an object";
            default -> value.toString();
        };
    }

    String key() {
        return key;
    }

    private Object comparable() {
        return value instanceof Double number && number == (double) number.longValue() ? number.longValue() : value;
    }

    private Data withKey(String name, Location place) {
        return new Data(kind, value, name, source, line, column, place.whole(), place.line(), place.column());
    }

    private Data withKeyOf(Data list) {
        return new Data(kind, value, list.key, source, line, column, list.keySource, list.keyLine, list.keyColumn);
    }

    private DataMembers members() {
        return isPresent() ? (DataMembers) valueOf(Kind.OBJECT, "an object") : new DataMembers(0);
    }

    private Object valueOf(Kind wanted, String expectation) {
        if (kind != wanted) {
            throw expected(expectation);
        }
        return value;
    }

    private static String print(double number) {
        return Math.abs(number) < 1e15 && (number == 0 || Math.abs(number) >= 1e-9)
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : Double.toString(number);
    }

    /** Quotes a user's text for a message. It cuts long text short, and escapes control and invisible characters. */
    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().limit(MAX_QUOTED_LENGTH).forEach(point -> {
            if (isInvisible(point)) {
                quoted.append(String.format(Locale.ROOT, "\\u%04x", point));
            } else {
                quoted.appendCodePoint(point);
            }
        });
        return quoted + (text.codePointCount(0, text.length()) > MAX_QUOTED_LENGTH ? "...\"" : "\"");
    }

    /** Emoji and some scripts are written with joiners and tags, so those are left as they are. */
    private static boolean isInvisible(int point) {
        boolean joins = point == 0x200C || point == 0x200D || !Character.isBmpCodePoint(point);
        return Character.isISOControl(point)
                || (point != ' ' && Character.isSpaceChar(point))
                || (!joins && Character.getType(point) == Character.FORMAT);
    }

    /** Collects the members of an object. For one thread at a time. */
    public static final class ObjectBuilder {
        private final DataMembers members = new DataMembers(4);

        private ObjectBuilder() {}

        /**
         * Sets a member, replacing any with that key. A value that had the same key in another object keeps that key's
         * location.
         */
        public ObjectBuilder put(String key, Data value) {
            return put(key, value.key.equals(key) ? value.keyLocation() : value.location(), value);
        }

        /** Sets a member, with the location at which its key was written. An absent value removes the member. */
        public ObjectBuilder put(String key, Location keyLocation, Data value) {
            if (value.isPresent()) {
                members.put(value.withKey(key, keyLocation));
            } else {
                members.remove(key);
            }
            return this;
        }

        /** Sets all the members of another object, if it is present. */
        public ObjectBuilder putAll(Data object) {
            object.members().values().forEach(members::put);
            return this;
        }

        /** Whether a member has this key. */
        public boolean has(String key) {
            return members.find(key) != null;
        }

        /** The object. */
        public Data build() {
            return new Data(Kind.OBJECT, members.copy());
        }
    }
}
