package dev.detent.world.runtime;

import dev.detent.tick.TickControl;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.StateVisitor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Gives each component its own random stream, seeded from the scene's seed and the component's full name. If an earlier
 * actor had the same name, a salt is mixed in, so that the new actor does not repeat its numbers.
 *
 * <p>Counting each name's uses would need ever more memory, and counting all spawns would depend on the tick order. So
 * the salt is made from the frame number and the number of deaths under that name in that frame. Only a limited number
 * of used names is remembered; beyond the limit, every spawn is salted.
 */
final class RandomStreams {
    private static final long NO_SALT = 0;
    private static final int MAX_USED_NAMES = 4096;

    private long seed;
    private final TickControl control;
    private final CallerCheck callers;

    /**
     * The names of dead actors that used unsalted streams. Once this is full, only actors that were already alive or
     * that a level lists can add to it.
     */
    private final Set<String> usedNames = new HashSet<>();

    /** Changes only between frames, so that the tick order does not decide which spawns are salted. */
    private boolean saltsAllSpawns;

    private Map<String, Integer> deathsInFrame = new HashMap<>();
    /** This frame's deaths under numbered names. They are counted only if such a name is given again, which is rare. */
    private final List<String> deadBaseNames = new ArrayList<>();

    private long[] deadNumbers = new long[16];
    private long frame;

    RandomStreams(long seed, TickControl control, CallerCheck callers) {
        this.callers = callers;
        this.seed = seed;
        this.control = control;
    }

    /** The salt for an actor that is created now, either by loading a level or by a spawn. */
    long saltFor(String actor, boolean fromLevel) {
        startFrameIfNew();
        int deaths = deathsOf(actor);
        if (deaths == 0 && !usedNames.contains(actor) && (fromLevel || !saltsAllSpawns)) {
            return NO_SALT;
        }
        return mix(mix(frame) + deaths) | 1;
    }

    /** The salt for a spawned actor whose name has never been used. */
    long saltForNewName() {
        startFrameIfNew();
        return saltsAllSpawns ? mix(mix(frame)) | 1 : NO_SALT;
    }

    /** The salt for a component that is added now. It is always salted, since it may have been there before. */
    long saltForAdded(String actor, String component) {
        startFrameIfNew();
        return mix(mix(mix(frame) + deathsOf(actor)) + deathsOf(actor + "/" + component)) | 1;
    }

    /** Notes the death of an actor, or the removal of a component. A number other than 0 is added to the name. */
    void noteDeath(String name, long number) {
        startFrameIfNew();
        if (number == 0) {
            deathsInFrame.merge(name, 1, Integer::sum);
            return;
        }
        if (deadBaseNames.size() == deadNumbers.length) {
            deadNumbers = Arrays.copyOf(deadNumbers, 2 * deadNumbers.length);
        }
        deadNumbers[deadBaseNames.size()] = number;
        deadBaseNames.add(name);
    }

    /** Notes that a dead actor had asked for a stream. Call it in the frame of its death. */
    void noteUsed(String actor, long salt) {
        if (salt == NO_SALT) {
            usedNames.add(actor);
        }
    }

    /** Any thread may call this. */
    RandomStream stream(String component, long salt) {
        long state = mix(seed);
        for (int i = 0; i < component.length(); i++) {
            state = mix(state ^ component.charAt(i));
        }
        return new RandomStream(salt == NO_SALT ? state : mix(state ^ salt), callers);
    }

    /** This frame's deaths are left out: the next frame forgets them. */
    void visitState(StateVisitor visitor) {
        visitor.number("seed", seed);
        for (String name : usedNames) {
            visitor.enter("usedRandomNames");
            visitor.flag(name, true);
            visitor.leave();
        }
    }

    void save(SaveWriter out) {
        out.number("seed", seed);
        out.objects("usedNames", new TreeSet<>(usedNames));
        out.number("frame", frame);
        out.flag("saltsAllSpawns", saltsAllSpawns);
        // A spawn between this frame and the next still counts this frame's deaths.
        Map<String, Integer> deaths = new TreeMap<>(deathsInFrame);
        for (int i = 0; i < deadBaseNames.size(); i++) {
            deaths.merge(ActorRegistry.numbered(deadBaseNames.get(i), deadNumbers[i]), 1, Integer::sum);
        }
        out.<Map.Entry<String, Integer>>sections(
                "deaths", frame == control.frame() ? deaths.entrySet() : Set.of(), (entry, death) -> {
                    entry.text("name", death.getKey());
                    entry.number("count", death.getValue());
                });
    }

    void load(SaveReader in) {
        seed = in.whole("seed", Long.MIN_VALUE, Long.MAX_VALUE);
        usedNames.clear();
        usedNames.addAll(in.objects("usedNames", String.class));
        frame = in.whole("frame", 0, control.frame());
        saltsAllSpawns = in.flag("saltsAllSpawns");
        deadBaseNames.clear();
        deathsInFrame = new HashMap<>();
        in.sections("deaths")
                .forEach(death -> deathsInFrame.put(death.text("name"), death.integer("count", 1, Integer.MAX_VALUE)));
    }

    private int deathsOf(String name) {
        if (!deadBaseNames.isEmpty() && ActorRegistry.numberIn(name) != 0) {
            for (int i = 0; i < deadBaseNames.size(); i++) {
                noteDeath(ActorRegistry.numbered(deadBaseNames.get(i), deadNumbers[i]), 0);
            }
            deadBaseNames.clear();
        }
        return deathsInFrame.getOrDefault(name, 0);
    }

    private void startFrameIfNew() {
        if (frame != control.frame()) {
            frame = control.frame();
            deadBaseNames.clear();
            saltsAllSpawns = usedNames.size() >= MAX_USED_NAMES;
            // A new map, because clear() would keep the busiest frame's large table and walk it in every frame.
            deathsInFrame = deathsInFrame.isEmpty() ? deathsInFrame : new HashMap<>();
        }
    }

    private static long mix(long value) {
        return RandomStream.firstLong(value);
    }
}
