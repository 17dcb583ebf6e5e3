package dev.detent.scene;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentSpec;
import dev.detent.world.ComponentType;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * Reads a component's {@code tick} settings, which override its type's defaults. Sets and prerequisites are added to
 * the type's own. The type's declaration of access stays, unless {@code anyThread} replaces it.
 */
final class TickSettingsReader {
    private static final int MAX_HERTZ = 1_000_000_000;
    private static final int MAX_NAMES = 1000;
    private static final List<TickGroup> GROUPS =
            List.copyOf(EnumSet.complementOf(EnumSet.of(TickGroup.NEWLY_SPAWNED)));
    private static final List<String> PERIOD_KEYS = List.of("interval", "rate", "frames");
    private static final List<String> ONLY_PREREQUISITES = List.of("after");
    private static final Set<String> KEYS = Set.of(
            "group",
            "interval",
            "rate",
            "frames",
            "spread",
            "clock",
            "highPriority",
            "anyThread",
            "endingIn",
            "enabled",
            "after",
            "memberOf",
            "afterSet",
            "beforeSet",
            "inViewports",
            "notOnServers");

    private final Data tick;
    private final TickSpec defaults;

    /** Starts blank rather than from the defaults, since a {@code TickSpec} cannot clear a flag once it is set. */
    private TickSpec spec;

    private TickSettingsReader(Data tick, TickSpec defaults) {
        this.tick = tick;
        this.defaults = defaults;
        spec = TickSpec.in(tick.get("group").isPresent() ? group(tick.get("group")) : defaults.group())
                .after(defaults.prerequisites().toArray(new TickHandle[0]));
    }

    static ComponentSpec apply(Data tick, ComponentType type, ComponentDefinition entry, ComponentSpec component) {
        TickSpec defaults = component
                .tick()
                .orElseThrow(() -> new InputException(
                        tick.keyLocation(), entry.description() + " does not tick, so it cannot have \"tick\""));
        // Named prerequisites are no part of a TickSpec, so with only those the entry still shares its type's.
        ComponentSpec ticking = tick.keys().equals(ONLY_PREREQUISITES)
                ? component
                : component.ticking(read(tick, type, entry.description(), defaults));
        for (Data prerequisite : names(tick.get("after"))) {
            ticking = ticking.after(prerequisite);
        }
        return ticking;
    }

    private static TickSpec read(Data tick, ComponentType type, String what, TickSpec defaults) {
        tick.allowKeys("\"tick\" of " + what, KEYS);
        TickSettingsReader reader = new TickSettingsReader(tick, defaults);
        reader.readPeriod();
        reader.readFlags();
        reader.readThread(type, what);
        reader.readSets();
        return reader.spec;
    }

    private void readPeriod() {
        List<String> given = tick.keys().stream().filter(PERIOD_KEYS::contains).toList();
        if (given.size() > 1) {
            throw new InputException(
                    tick.get(given.get(1)).keyLocation(),
                    "\"" + given.get(0) + "\" and \"" + given.get(1) + "\" both set how often it ticks; keep one");
        }
        if (given.contains("interval")) {
            spec = spec.every(tick.get("interval").asSeconds());
        } else if (given.contains("rate")) {
            spec = spec.atRate(tick.get("rate").asInt(1, MAX_HERTZ));
        } else if (given.contains("frames")) {
            spec = spec.everyFrames(tick.get("frames").asInt(1, Integer.MAX_VALUE));
        } else if (defaults.hertz() > 0) {
            spec = spec.atRate(defaults.hertz());
        } else if (defaults.frames() > 0) {
            spec = spec.everyFrames(defaults.frames());
        } else {
            spec = spec.every(defaults.interval());
        }
        spec = spec.on(tick.get("clock").or(defaults.clock().name()).asEnum(TickClock.class));
    }

    private void readFlags() {
        readFlag("spread", defaults.isSpread(), TickSpec::spread);
        if (tick.get("spread").or(false).asBoolean()
                && spec.interval().isZero()
                && spec.hertz() == 0
                && spec.frames() == 0) {
            throw new InputException(
                    tick.get("spread").keyLocation(),
                    "\"spread\" needs an \"interval\", a \"rate\" or \"frames\" to spread over");
        }
        readFlag("highPriority", defaults.isHighPriority(), TickSpec::highPriority);
        readFlag("inViewports", defaults.isInViewports(), TickSpec::inViewports);
        readFlag("notOnServers", defaults.isNotOnServers(), TickSpec::notOnServers);
        if (!tick.get("enabled").or(!defaults.isDisabled()).asBoolean()) {
            spec = spec.disabled();
        }
    }

    private void readFlag(String key, boolean fallback, UnaryOperator<TickSpec> set) {
        if (tick.get(key).or(fallback).asBoolean()) {
            spec = set.apply(spec);
        }
    }

    private void readThread(ComponentType type, String what) {
        readFlag("anyThread", defaults.isAnyThread(), TickSpec::anyThread);
        if (spec.isAnyThread() && !defaults.isAnyThread() && !type.allowsAnyThread()) {
            boolean parallel = defaults.access().filter(TickAccess::isParallel).isPresent();
            throw tick.get("anyThread")
                    .error(what + " cannot have \"anyThread\": its type "
                            + (parallel
                                    ? "already runs on any thread, as a parallel function"
                                    : "needs the game thread"));
        }
        if (!spec.isAnyThread() && defaults.access().isPresent()) {
            spec = spec.declaring(defaults.access().get());
        }
        Data end = tick.get("endingIn");
        if (end.isPresent() && !spec.isAnyThread()) {
            throw new InputException(end.keyLocation(), "\"endingIn\" needs \"anyThread\": true");
        }
        if (end.isPresent()) {
            spec = spec.endingIn(group(end));
        } else if (spec.isAnyThread() && defaults.endGroup().isPresent()) {
            spec = spec.endingIn(defaults.endGroup().get());
        }
    }

    private void readSets() {
        readSets("memberOf", defaults.sets(), TickSpec::memberOf);
        readSets("afterSet", defaults.afterSets(), TickSpec::afterSet);
        readSets("beforeSet", defaults.beforeSets(), TickSpec::beforeSet);
    }

    private void readSets(String key, List<String> ofType, BiFunction<TickSpec, String, TickSpec> add) {
        Set<String> sets = new LinkedHashSet<>(ofType);
        names(tick.get(key)).forEach(name -> sets.add(name.asString()));
        sets.forEach(set -> spec = add.apply(spec, set));
    }

    /** A list of names; a single string counts as a list of one. */
    private static List<Data> names(Data value) {
        List<Data> names = value.kind() == Data.Kind.STRING ? List.of(value) : value.items();
        if (names.size() > MAX_NAMES) {
            throw value.expected("a list of at most " + MAX_NAMES + " names");
        }
        return names;
    }

    private static TickGroup group(Data name) {
        if (TickGroup.NEWLY_SPAWNED.name().equalsIgnoreCase(name.asString())) {
            throw name.error(
                    "nothing can ask for NEWLY_SPAWNED: a new function runs there if its own group has passed");
        }
        for (TickGroup group : GROUPS) {
            if (group.name().equalsIgnoreCase(name.asString())) {
                return group;
            }
        }
        boolean lowerCase = name.asString().equals(name.asString().toLowerCase(Locale.ROOT));
        throw name.unknown(
                "group",
                GROUPS.stream()
                        .map(group -> lowerCase ? group.name().toLowerCase(Locale.ROOT) : group.name())
                        .toList());
    }
}
