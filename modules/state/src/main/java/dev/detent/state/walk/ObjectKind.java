package dev.detent.state.walk;

import dev.detent.tick.api.state.StateReference;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.api.state.Stateful;

/** How a walk treats the instances of a class. */
enum ObjectKind {
    /** Not state: one of the SDK's services or specs, a logger, or an object of the presentation. It counts as null. */
    IGNORED,

    /** State that cannot be read. It counts as null, with a warning. */
    UNREADABLE,

    /** A {@link StateReference}. */
    REFERENCE,

    /** A string, a number, a vector or the like, which is listed where it is found. See {@link PlainValues}. */
    VALUE,

    // Instances of the remaining kinds have an identity, and are listed once however many fields hold them.

    /** A {@link Stateful} of the SDK. */
    SELF_LISTING,

    /** A game's object, which is listed field by field. */
    FIELDS,

    ARRAY,

    /** A collection in which each element has a position. */
    SEQUENCE,

    /** A collection whose order does not count, or counts only as an {@link StateVisitor#order}. */
    SET,

    MAP
}
