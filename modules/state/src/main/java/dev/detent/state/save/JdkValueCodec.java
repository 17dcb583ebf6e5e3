package dev.detent.state.save;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** For one class of the JDK whose whole state fits one plain value of a save. */
final class JdkValueCodec<T, V> extends ObjectCodec {
    private static final String VALUE = "value";

    /** Parsing a number takes quadratic time, and a huge exponent makes every later sum huge. */
    private static final int MAX_DIGITS = 10_000;

    final Class<T> type;
    private final Class<V> savedAs;
    private final Function<T, V> writer;

    /** It gets the counterpart from this run, if there is one. */
    private final BiFunction<V, @Nullable T, T> reader;

    /** Null if it is immutable. */
    private final @Nullable BiConsumer<T, V> setter;

    private JdkValueCodec(
            Class<T> type,
            Class<V> savedAs,
            Function<T, V> writer,
            BiFunction<V, @Nullable T, T> reader,
            @Nullable BiConsumer<T, V> setter) {
        super(type.getSimpleName());
        this.type = type;
        this.savedAs = savedAs;
        this.writer = writer;
        this.reader = reader;
        this.setter = setter;
    }

    static List<JdkValueCodec<?, ?>> all() {
        return List.of(
                immutable(
                        BigInteger.class,
                        String.class,
                        JdkValueCodec::digitsOf,
                        digits -> number(digits).toBigIntegerExact()),
                immutable(BigDecimal.class, String.class, JdkValueCodec::digitsOf, JdkValueCodec::number),
                text(UUID.class, UUID::fromString),
                text(Duration.class, Duration::parse),
                text(Period.class, Period::parse),
                text(Instant.class, Instant::parse),
                text(LocalDate.class, LocalDate::parse),
                text(LocalTime.class, LocalTime::parse),
                text(LocalDateTime.class, LocalDateTime::parse),
                text(OffsetDateTime.class, OffsetDateTime::parse),
                text(ZonedDateTime.class, ZonedDateTime::parse),
                immutable(Locale.class, String.class, Locale::toLanguageTag, Locale::forLanguageTag),
                immutable(Charset.class, String.class, Charset::name, Charset::forName),
                immutable(
                        OptionalInt.class,
                        int[].class,
                        held -> held.stream().toArray(),
                        held -> IntStream.of(held).findFirst()),
                immutable(
                        OptionalLong.class,
                        long[].class,
                        held -> held.stream().toArray(),
                        held -> Arrays.stream(held).findFirst()),
                immutable(
                        OptionalDouble.class,
                        double[].class,
                        held -> held.stream().toArray(),
                        held -> Arrays.stream(held).findFirst()),
                // A path from the scene is right for this machine, and the saved one may not be.
                new JdkValueCodec<>(
                        Path.class,
                        String.class,
                        path -> path.toString().replace('\\', '/'),
                        (text, live) -> live != null ? live : Path.of(text),
                        null),
                mutable(Object.class, Boolean.class, lock -> true, Object::new, (lock, nothing) -> {}),
                mutable(
                        StringBuilder.class,
                        String.class,
                        StringBuilder::toString,
                        StringBuilder::new,
                        (builder, text) -> builder.replace(0, builder.length(), text)),
                mutable(BitSet.class, long[].class, BitSet::toLongArray, BitSet::new, (bits, words) -> {
                    bits.clear();
                    bits.or(BitSet.valueOf(words));
                }),
                mutable(AtomicBoolean.class, Boolean.class, AtomicBoolean::get, AtomicBoolean::new, AtomicBoolean::set),
                mutable(AtomicInteger.class, Integer.class, AtomicInteger::get, AtomicInteger::new, AtomicInteger::set),
                mutable(AtomicLong.class, Long.class, AtomicLong::get, AtomicLong::new, AtomicLong::set));
    }

    boolean takes(Class<?> candidate) {
        return candidate == type || (Modifier.isAbstract(type.getModifiers()) && type.isAssignableFrom(candidate));
    }

    @Override
    void describe(Object value, PartSink out) {
        out.attribute(VALUE, () -> writer.apply(type.cast(value)));
    }

    @Override
    Class<?> classOf(SavedObject object) {
        return type;
    }

    @Override
    boolean matches(SavedObject object, Object live) {
        return true;
    }

    @Override
    boolean isMutable() {
        return setter != null;
    }

    @Override
    boolean isVariable(Object live) {
        return setter != null;
    }

    @Override
    Object make(SavedObject object, List<@Nullable Object> values) {
        if (object.entry.find(VALUE) instanceof String text) {
            object.loader.work.spendOnText(text);
        }
        return reader.apply(object.entry.get(VALUE, savedAs), type.cast(object.live));
    }

    @Override
    void fill(SavedObject object, Object target, List<@Nullable Object> values) {
        requireNonNull(setter).accept(type.cast(target), object.entry.get(VALUE, savedAs));
    }

    /** What gives a mutable object its present value again. */
    Runnable restorerOf(Object live) {
        BiConsumer<T, V> set = requireNonNull(setter);
        T target = type.cast(live);
        V value = writer.apply(target);
        return () -> set.accept(target, value);
    }

    private static <T> JdkValueCodec<T, String> text(Class<T> type, Function<String, T> parser) {
        return immutable(type, String.class, Object::toString, parser);
    }

    private static <T, V> JdkValueCodec<T, V> immutable(
            Class<T> type, Class<V> savedAs, Function<T, V> writer, Function<V, T> reader) {
        return new JdkValueCodec<>(
                type,
                savedAs,
                writer,
                (saved, live) -> {
                    T read = reader.apply(saved);
                    return read.equals(live) ? requireNonNull(live) : read;
                },
                null);
    }

    private static <T, V> JdkValueCodec<T, V> mutable(
            Class<T> type, Class<V> savedAs, Function<T, V> writer, Supplier<T> empty, BiConsumer<T, V> setter) {
        return new JdkValueCodec<>(type, savedAs, writer, (saved, live) -> empty.get(), setter);
    }

    private static String digitsOf(Number number) {
        return number(number.toString()).toString();
    }

    private static BigDecimal number(String digits) {
        BigDecimal number = digits.length() > MAX_DIGITS ? null : new BigDecimal(digits);
        if (number == null || Math.abs((long) number.scale()) > MAX_DIGITS) {
            throw new IllegalArgumentException("a number has more than the limit of " + MAX_DIGITS + " digits");
        }
        return number;
    }
}
