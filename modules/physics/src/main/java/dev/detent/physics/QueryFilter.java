package dev.detent.physics;

import static java.util.Objects.requireNonNull;

import java.util.function.Predicate;

/** Which bodies a query sees. Immutable, and safe on any thread: each method that sets something returns a new one. */
public final class QueryFilter {
    private final int mask;
    private final boolean triggers;
    private final Predicate<Body> test;

    private QueryFilter(int mask, boolean triggers, Predicate<Body> test) {
        this.mask = mask;
        this.triggers = triggers;
        this.test = test;
    }

    /** Sees every body that is not a trigger. */
    public static QueryFilter solids() {
        return new QueryFilter(-1, false, body -> true);
    }

    /** Sees only some layers, a bit for each; see {@link Physics#mask}. */
    public QueryFilter withMask(int layers) {
        return new QueryFilter(layers, triggers, test);
    }

    /** Sets whether it sees triggers too. */
    public QueryFilter withTriggers(boolean seen) {
        return new QueryFilter(mask, seen, test);
    }

    /** Leaves out a body, such as that of the actor that makes the query. */
    public QueryFilter without(Body body) {
        requireNonNull(body, "body");
        return where(other -> other != body);
    }

    /** Leaves out the bodies that fail a test, which runs on the thread of the query and with its access. */
    public QueryFilter where(Predicate<? super Body> condition) {
        return new QueryFilter(mask, triggers, test.and(condition));
    }

    /** Like {@link #where(Predicate)}, for a lambda or method reference, which can then be saved. */
    public QueryFilter where(SerializablePredicate<? super Body> condition) {
        return where((Predicate<? super Body>) condition);
    }

    /** The value from {@link #withMask}. */
    public int mask() {
        return mask;
    }

    /** Whether it sees a body. */
    public boolean accepts(Body body) {
        BodySpec spec = body.spec();
        return (mask >>> spec.layer() & 1) != 0 && (triggers || !spec.isTrigger()) && test.test(body);
    }
}
