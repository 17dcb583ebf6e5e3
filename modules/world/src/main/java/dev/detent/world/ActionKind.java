package dev.detent.world;

/** What an action's value is. Safe on any thread. */
public enum ActionKind {
    /** Down or up. A stick or a trigger presses it from half way. */
    BUTTON,

    /** A number from -1 to 1, in steps of 1/32767: the sum of its controls. */
    AXIS,

    /** An amount since the frame before, in steps of 1/65536 and at most 32768 either way, such as how far to turn. */
    MOTION,

    /**
     * Three numbers that a presentation sets through {@link ActionFeed#setPoint}, such as where the cursor aims. It has
     * no controls.
     */
    POINT
}
