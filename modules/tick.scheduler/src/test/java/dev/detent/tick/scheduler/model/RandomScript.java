package dev.detent.tick.scheduler.model;

import static java.time.Duration.ofMillis;

import dev.detent.tick.TickAccess;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A seeded script of changes for a scheduler. What the host or a function does depends only on the seed, the frame, who
 * acts and which functions were registered before the frame, so any scheduler that keeps the rules gets the same
 * changes.
 */
final class RandomScript {
    static final int LEVELS = 2;
    static final int MAX_WAVES = 3;
    static final String HOST = "host";

    private static final List<String> SETS = List.of("a", "b", "c");
    private static final long MILLI = 1_000_000;

    enum Kind {
        REGISTER(0),
        UNREGISTER(14),
        ENABLE(28),
        DISABLE(6),
        LINK(18),
        UNLINK(10),
        SET_INTERVAL(8),
        PAUSE(1),
        RESUME(4),
        DILATE(1),
        SET_MODE(4),
        HIDE(1),
        SHOW(4),
        THROW(1);

        /** Its share of the steps that register nothing. */
        final int percent;

        Kind(int percent) {
            this.percent = percent;
        }
    }

    /** For REGISTER, {@code other} is a prerequisite or null, and {@code amount} the level. */
    record Step(Kind kind, String target, String other, long amount, TickSpec spec) {}

    private final long seed;

    RandomScript(long seed) {
        this.seed = seed;
    }

    long delta(long frame) {
        SplittableRandom random = random(frame, "delta");
        return switch (random.nextInt(12)) {
            case 0 -> 0;
            case 1 -> random.nextLong(9_000 * MILLI);
            default -> random.nextLong(40 * MILLI);
        };
    }

    List<Step> steps(long frame, String actor, List<String> known) {
        SplittableRandom random = random(frame, actor);
        // A function registered in this frame is eager, so that waves follow waves.
        boolean busy = actor.equals(HOST) || random.nextInt(known.contains(actor) ? 8 : 3) == 0;
        int count = frame == 1 && actor.equals(HOST) ? 20 : busy ? 1 + random.nextInt(4) : 0;
        List<String> targets = new ArrayList<>(known);
        if (!actor.equals(HOST)) {
            targets.add(actor);
        }
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int roll = targets.isEmpty() ? 0 : random.nextInt(100);
            if (roll < (known.size() < 50 ? 35 : 4)) {
                String name = actor + "." + frame + "-" + i;
                String after = targets.isEmpty() || random.nextBoolean() ? null : pick(random, targets);
                steps.add(new Step(Kind.REGISTER, name, after, random.nextInt(LEVELS), spec(random, name)));
                targets.add(name);
            } else {
                change(random, targets, actor, steps);
            }
        }
        return steps;
    }

    private static void change(SplittableRandom random, List<String> targets, String actor, List<Step> steps) {
        String target = random.nextInt(3) == 0 ? targets.get(targets.size() - 1) : pick(random, targets);
        String other = pick(random, targets);
        Kind kind = kind(random, actor);
        if (kind == Kind.ENABLE && random.nextBoolean()) {
            steps.add(new Step(Kind.DISABLE, target, other, 0, null));
        }
        long amount = switch (kind) {
            case SET_INTERVAL -> random.nextInt(3) * 45 * MILLI;
            case DILATE -> random.nextInt(5);
            case SET_MODE -> random.nextInt(3) == 0 ? random.nextInt(4) : 0;
            default -> random.nextInt(LEVELS);
        };
        steps.add(new Step(kind, target, other, amount, null));
    }

    private static Kind kind(SplittableRandom random, String actor) {
        int roll = random.nextInt(actor.equals(HOST) ? 99 : 100);
        for (Kind kind : Kind.values()) {
            roll -= kind.percent;
            if (roll < 0) {
                return kind;
            }
        }
        throw new AssertionError("The shares do not add up to 100.");
    }

    private static TickSpec spec(SplittableRandom random, String name) {
        TickSpec spec = TickSpec.in(group(random)).named(name);
        spec = switch (random.nextInt(9)) {
            case 0 -> spec.every(ofMillis(1 + random.nextInt(120)));
            case 1 -> spec.atRate(1 + random.nextInt(90));
            case 2 -> spec.everyFrames(1 + random.nextInt(4));
            default -> spec;
        };
        spec = switch (random.nextInt(9)) {
            case 0 -> spec.memberOf(pick(random, SETS));
            case 1 -> spec.afterSet(pick(random, SETS));
            case 2 -> spec.beforeSet(pick(random, SETS));
            case 3 -> spec.memberOf(pick(random, SETS)).afterSet(pick(random, SETS));
            default -> spec;
        };
        spec = switch (random.nextInt(10)) {
            case 0, 1 -> spec.anyThread();
            case 2 -> spec.anyThread().endingIn(group(random));
            case 3, 4, 5 -> spec.declaring(access(random));
            default -> spec;
        };
        spec = random.nextInt(4) == 0 ? spec.on(TickClock.values()[random.nextInt(3)]) : spec;
        spec = random.nextInt(8) == 0 ? spec.highPriority() : spec;
        spec = random.nextInt(4) == 0 ? spec.inViewports() : spec;
        return random.nextInt(8) == 0 ? spec.disabled() : spec;
    }

    private static TickAccess access(SplittableRandom random) {
        TickAccess access = TickAccess.ownFields();
        for (Class<?> shared : List.of(String.class, Integer.class)) {
            access = switch (random.nextInt(4)) {
                case 0 -> access.reads(shared);
                case 1 -> access.writes(shared);
                default -> access;
            };
        }
        access = random.nextBoolean() ? access.readsPoses() : access;
        return random.nextInt(6) == 0 ? access.onGameThread() : access;
    }

    /** Mostly early groups, so that many functions meet in one. */
    private static TickGroup group(SplittableRandom random) {
        return TickGroup.values()[random.nextBoolean() ? 0 : random.nextInt(7)];
    }

    private static String pick(SplittableRandom random, List<String> names) {
        return names.get(random.nextInt(names.size()));
    }

    private SplittableRandom random(long frame, String actor) {
        return new SplittableRandom(new SplittableRandom(seed * 1_000_003 + frame).nextLong() + actor.hashCode());
    }
}
