package dev.detent.tick.scheduler.plan;

import dev.detent.tick.TickAccess;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickLevel;
import dev.detent.tick.TickSpec;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.scheduler.time.SaturatingNanos;
import dev.detent.tick.scheduler.time.TickPeriod;
import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Writes the specs of tick functions to a save, and builds them again through their own checks. */
public final class SavedTickSpecs {
    /** Far more than a spec has, and few enough that adding them one by one is quick. */
    private static final int MAX_NAMES = 1024;

    private static final List<Flag<TickSpec>> FLAGS = List.of(
            new Flag<>("spread", TickSpec::isSpread, TickSpec::spread),
            new Flag<>("highPriority", TickSpec::isHighPriority, TickSpec::highPriority),
            new Flag<>("anyThread", TickSpec::isAnyThread, TickSpec::anyThread),
            new Flag<>("disabled", TickSpec::isDisabled, TickSpec::disabled),
            new Flag<>("inViewports", TickSpec::isInViewports, TickSpec::inViewports),
            new Flag<>("notOnServers", TickSpec::isNotOnServers, TickSpec::notOnServers));

    private static final List<Flag<TickAccess>> ACCESS_FLAGS = List.of(
            new Flag<>("readsOwnPose", TickAccess::isReadingOwnPose, TickAccess::readsOwnPose),
            new Flag<>("readsPoses", TickAccess::isReadingPoses, TickAccess::readsPoses),
            new Flag<>("movesOwnActor", TickAccess::isMovingOwnActor, TickAccess::movesOwnActor),
            new Flag<>("movesAnyActor", TickAccess::isMovingAnyActor, TickAccess::movesAnyActor),
            new Flag<>("onGameThread", access -> !access.isParallel(), TickAccess::onGameThread));

    /** A choice that is written only if it was made. */
    private record Flag<T>(String name, Predicate<T> isSet, UnaryOperator<T> set) {}

    private SavedTickSpecs() {}

    public static void write(SaveWriter out, TickSpec spec) {
        out.constant("group", spec.group());
        spec.endGroup().ifPresent(group -> out.constant("endGroup", group));
        out.text("name", spec.name());
        out.text("owner", spec.owner());
        out.constant("clock", spec.clock());
        writePeriod(out, TickPeriod.of(spec.interval(), spec.hertz(), spec.frames()));
        if (!spec.prerequisites().isEmpty()) {
            out.objects("after", spec.prerequisites());
        }
        writeList(out, "memberOf", spec.sets());
        writeList(out, "afterSets", spec.afterSets());
        writeList(out, "beforeSets", spec.beforeSets());
        spec.level().ifPresent(level -> out.object("level", level));
        spec.access().ifPresent(access -> out.object("access", access));
        writeFlags(out, FLAGS, spec);
    }

    public static TickSpec read(SaveReader in) {
        TickSpec spec = TickSpec.in(in.constant("group", TickGroup.class))
                .named(in.text("name"))
                .ownedBy(in.text("owner"))
                .on(in.constant("clock", TickClock.class));
        spec = in.has("endGroup") ? spec.endingIn(in.constant("endGroup", TickGroup.class)) : spec;
        spec = withPeriod(spec, readPeriod(in));
        spec = in.has("after")
                ? spec.after(in.objects("after", TickHandle.class).toArray(new TickHandle[0]))
                : spec;
        spec = addEach(spec, readList(in, "memberOf", String.class), TickSpec::memberOf);
        spec = addEach(spec, readList(in, "afterSets", String.class), TickSpec::afterSet);
        spec = addEach(spec, readList(in, "beforeSets", String.class), TickSpec::beforeSet);
        spec = in.has("level") ? spec.inLevel(in.object("level", TickLevel.class)) : spec;
        spec = in.has("access") ? spec.declaring(in.object("access", TickAccess.class)) : spec;
        return readFlags(in, FLAGS, spec);
    }

    public static void writeAccess(SaveWriter out, TickAccess access) {
        writeList(out, "reads", access.readTypes());
        writeList(out, "writes", access.writtenTypes());
        writeList(out, "writesOwn", access.ownTypes());
        writeFlags(out, ACCESS_FLAGS, access);
    }

    public static TickAccess readAccess(SaveReader in) {
        TickAccess access = TickAccess.ownFields()
                .reads(readList(in, "reads", Class.class).toArray(new Class<?>[0]))
                .writes(readList(in, "writes", Class.class).toArray(new Class<?>[0]))
                .writesOwn(readList(in, "writesOwn", Class.class).toArray(new Class<?>[0]));
        return readFlags(in, ACCESS_FLAGS, access);
    }

    static void writePeriod(SaveWriter out, @Nullable TickPeriod period) {
        if (period != null) {
            out.number(keyOf(period.unit()), period.amount());
        }
    }

    static @Nullable TickPeriod readPeriod(SaveReader in) {
        for (TickPeriod.Unit unit : TickPeriod.Unit.values()) {
            if (in.has(keyOf(unit))) {
                long most = switch (unit) {
                    case NANOS -> Long.MAX_VALUE;
                    case HERTZ -> SaturatingNanos.SECOND;
                    case FRAMES -> Integer.MAX_VALUE;
                };
                return new TickPeriod(unit, in.whole(keyOf(unit), 1, most));
            }
        }
        return null;
    }

    static TickSpec withPeriod(TickSpec spec, @Nullable TickPeriod period) {
        if (period == null) {
            return spec;
        }
        return switch (period.unit()) {
            case NANOS -> spec.every(Duration.ofNanos(period.amount()));
            case HERTZ -> spec.atRate((int) period.amount());
            case FRAMES -> spec.everyFrames((int) period.amount());
        };
    }

    private static String keyOf(TickPeriod.Unit unit) {
        return switch (unit) {
            case NANOS -> "everyNanos";
            case HERTZ -> "hertz";
            case FRAMES -> "everyFrames";
        };
    }

    private static void writeList(SaveWriter out, String name, List<?> items) {
        if (items.size() > MAX_NAMES) {
            throw out.refusal('"' + name + "\" has more than the limit of " + MAX_NAMES + " items.");
        }
        if (!items.isEmpty()) {
            out.objects(name, items);
        }
    }

    private static <T> List<T> readList(SaveReader in, String name, Class<T> type) {
        List<T> items = in.has(name) ? in.objects(name, type) : List.of();
        if (items.size() > MAX_NAMES) {
            throw in.error('"' + name + "\" has more than the limit of " + MAX_NAMES + " items");
        }
        return items;
    }

    private static TickSpec addEach(TickSpec spec, List<String> sets, BiFunction<TickSpec, String, TickSpec> add) {
        TickSpec result = spec;
        for (String set : sets) {
            result = add.apply(result, set);
        }
        return result;
    }

    private static <T> void writeFlags(SaveWriter out, List<Flag<T>> flags, T value) {
        flags.stream().filter(flag -> flag.isSet().test(value)).forEach(flag -> out.flag(flag.name(), true));
    }

    private static <T> T readFlags(SaveReader in, List<Flag<T>> flags, T plain) {
        T result = plain;
        for (Flag<T> flag : flags) {
            result = in.has(flag.name()) && in.flag(flag.name()) ? flag.set().apply(result) : result;
        }
        return result;
    }
}
