package dev.detent.engine.verify;

/** The likely cause of a difference between two runs. Safe on any thread. */
public enum DifferenceCause {
    MISSING_PREREQUISITE("The result depends on which of these functions runs first, and nothing promises that: "
            + "give one a prerequisite or a later group."),
    UNPROMISED_ORDER("The result depends on an order that nothing promises, such as that of two functions, or "
            + "that in which actors or timers were created."),
    SPAWN_NUMBERING("The cause is the numbering of spawned names: a name that is taken gets a number, in the "
            + "order of the spawns. Spawn with ActorSpec.withUniqueName, or choose names that differ."),
    RACE("Functions that may run on workers share this state: declare that in their TickAccess, "
            + "give one a prerequisite, or make the changes through TickContext.defer."),
    NOT_REPEATABLE("The same run gave another result. Look for a clock, an unseeded random source, a static "
            + "field, a thread, or iteration over a hash set or map; \"detent check\" finds most of them."),
    PRESENTATION("The result depends on how often pictures are drawn. A presentation function may change "
            + "only transient fields, and gameplay must not read those."),
    NOT_RESTORED("A restore does not bring back something that this depends on. Look for a transient or static field "
            + "that carries state: make it a plain field, or derive it again in afterRestore."),
    NOT_SAVED("A load does not bring back something that this depends on. Look for a transient or static field "
            + "that carries state, or that only begin sets: make it a plain field, or derive it again in "
            + "afterRestore."),
    OTHER_BUILD("The two builds behave differently here.");

    private final String advice;

    DifferenceCause(String advice) {
        this.advice = advice;
    }

    /** What a variant's difference usually comes from. */
    public static DifferenceCause likelyFor(RunVariant variant) {
        return switch (variant.change()) {
            case BUILD -> OTHER_BUILD;
            case ROLLBACK -> NOT_RESTORED;
            case LOAD -> NOT_SAVED;
            case PRESENTATIONS -> PRESENTATION;
            case NONE ->
                variant.shuffle().isPresent() ? UNPROMISED_ORDER : variant.workers() > 0 ? RACE : NOT_REPEATABLE;
        };
    }

    /** What to tell the user. */
    public String advice() {
        return advice;
    }
}
