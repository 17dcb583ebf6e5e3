package dev.detent.architecture.rules;

import com.tngtech.archunit.core.domain.JavaClass;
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
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The JDK's classes that a game's state may hold. They are those for which a save has a codec. */
final class SavableJdkTypes {
    private static final List<Class<?>> SAVED = List.of(
            String.class,
            StringBuilder.class,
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
            Duration.class,
            Period.class,
            Instant.class,
            LocalDate.class,
            LocalTime.class,
            LocalDateTime.class,
            OffsetDateTime.class,
            ZonedDateTime.class,
            Optional.class,
            OptionalInt.class,
            OptionalLong.class,
            OptionalDouble.class,
            Random.class,
            BitSet.class,
            AtomicBoolean.class,
            AtomicInteger.class,
            AtomicLong.class,
            AtomicReference.class,
            Enum.class,
            Record.class);

    private static final List<Class<?>> COLLECTIONS = List.of(
            ArrayList.class,
            LinkedList.class,
            ArrayDeque.class,
            Stack.class,
            CopyOnWriteArrayList.class,
            ConcurrentLinkedQueue.class,
            ConcurrentLinkedDeque.class,
            PriorityQueue.class,
            LinkedHashSet.class,
            TreeSet.class,
            ConcurrentHashMap.KeySetView.class,
            EnumSet.class,
            LinkedHashMap.class,
            TreeMap.class,
            IdentityHashMap.class,
            ConcurrentHashMap.class,
            EnumMap.class);

    /** The SDK's executor and its leases have these types. */
    private static final List<Class<?>> ALSO_OF_SAVED = List.of(Executor.class, AutoCloseable.class);

    /** These are no state, so their fields keep what the factory has put there. */
    private static final List<Class<?>> PASSED_OVER = List.of(
            Path.class,
            Pattern.class,
            Locale.class,
            Charset.class,
            Lock.class,
            ReadWriteLock.class,
            System.Logger.class);

    private SavableJdkTypes() {}

    static boolean isJdk(JavaClass type) {
        return type.getName().startsWith("java.") || type.getName().startsWith("javax.");
    }

    /** Whether its type arguments are the types of what it holds. */
    static boolean isContainer(JavaClass type) {
        return isJdk(type)
                && Stream.of(Collection.class, Map.class, Optional.class, AtomicReference.class)
                        .anyMatch(type::isAssignableTo);
    }

    /** Whether it is a type of the JDK of which no instance can be saved. */
    static boolean excludes(JavaClass type) {
        return isJdk(type)
                && !type.isEnum()
                // Newer JDKs have more interfaces above the collections.
                && !type.getName().startsWith("java.util.Sequenced")
                && ALSO_OF_SAVED.stream().noneMatch(type::isEquivalentTo)
                && !type.getName().equals("java.util.logging.Logger")
                && Stream.concat(SAVED.stream(), COLLECTIONS.stream()).noneMatch(saved -> isSupertypeOf(saved, type))
                && PASSED_OVER.stream().noneMatch(type::isAssignableTo);
    }

    private static boolean isSupertypeOf(@Nullable Class<?> saved, JavaClass type) {
        return saved != null
                && (type.isEquivalentTo(saved)
                        || isSupertypeOf(saved.getSuperclass(), type)
                        || Stream.of(saved.getInterfaces()).anyMatch(above -> isSupertypeOf(above, type)));
    }
}
