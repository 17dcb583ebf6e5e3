package dev.detent.state.snapshot;

import dev.detent.state.walk.RandomState;
import dev.detent.state.walk.StateClasses;
import dev.detent.tick.api.snapshot.ClassCopier;
import dev.detent.tick.api.snapshot.ContentCopier;
import dev.detent.tick.api.snapshot.ObjectTracker;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Clock;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Knows which of the JDK's classes never change, and how to copy the few others that can be state. */
final class JdkValues {
    private static final Set<Class<?>> IMMUTABLE = Set.of(
            Object.class,
            String.class,
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class,
            BigInteger.class,
            BigDecimal.class,
            UUID.class,
            Class.class,
            OptionalInt.class,
            OptionalLong.class,
            OptionalDouble.class);

    private JdkValues() {}

    /** A lambda of the JDK's, such as a comparator, counts as one. */
    static boolean isImmutable(Class<?> type) {
        return IMMUTABLE.contains(type)
                || Enum.class.isAssignableFrom(type)
                || (type.getPackageName().equals("java.time") && !Clock.class.isAssignableFrom(type))
                || (StateClasses.isJdk(type) && (type.isHidden() || Comparator.class.isAssignableFrom(type)));
    }

    /** Null for any other class. */
    @SuppressWarnings("unchecked") // A reference gets back only what it held.
    static @Nullable ClassCopier copierOf(Class<?> type) {
        return switch (type.getName()) {
            case "java.util.Optional" -> new ValueCopier<>(Optional.class, held -> held, (held, same) -> {});
            case "java.util.Random" ->
                new ValueCopier<>(Random.class, RandomState::of, (random, old) -> old.set(random));
            case "java.util.BitSet" -> new BitSetCopier();
            case "java.lang.StringBuilder" ->
                new ValueCopier<>(
                        StringBuilder.class,
                        StringBuilder::toString,
                        (text, old) -> text.replace(0, text.length(), old));
            case "java.util.concurrent.atomic.AtomicBoolean" ->
                new ValueCopier<>(AtomicBoolean.class, AtomicBoolean::get, AtomicBoolean::set);
            case "java.util.concurrent.atomic.AtomicInteger" ->
                new ValueCopier<>(AtomicInteger.class, AtomicInteger::get, AtomicInteger::set);
            case "java.util.concurrent.atomic.AtomicLong" ->
                new ValueCopier<>(AtomicLong.class, AtomicLong::get, AtomicLong::set);
            case "java.util.concurrent.atomic.AtomicReference" ->
                new ValueCopier<>(
                        AtomicReference.class,
                        reference -> Optional.<Object>ofNullable(reference.get()),
                        (reference, old) -> reference.set(old.orElse(null)));
            default -> null;
        };
    }

    /** The physics has several, which change in every frame, so this makes no garbage. */
    private static final class BitSetCopier extends ContentCopier {
        BitSetCopier() {
            super(Phase.FIELDS);
        }

        @Override
        protected Object capture(
                Object bits,
                @Nullable Object latest,
                @Nullable Object spare,
                ObjectTracker tracker,
                @Nullable Field holder) {
            BitSet copy = spare instanceof BitSet old ? old : new BitSet();
            restore(copy, bits);
            return copy;
        }

        @Override
        protected void restore(Object bits, Object content) {
            ((BitSet) bits).clear();
            ((BitSet) bits).or((BitSet) content);
        }
    }
}
