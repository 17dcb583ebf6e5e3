package dev.detent.physics;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.api.state.Rewound;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Which bodies a query sees. Immutable, and safe on any thread: each method that sets something returns a new one. */
@Rewound
public final class QueryFilter {
    private final int mask;
    final boolean triggers;

    // A save names each of these, so they are not joined into one lambda.
    final List<Body> excluded;
    final List<Predicate<? super Body>> conditions;

    QueryFilter(int mask, boolean triggers, List<Body> excluded, List<Predicate<? super Body>> conditions) {
        this.mask = mask;
        this.triggers = triggers;
        this.excluded = excluded;
        this.conditions = conditions;
    }

    /** Sees every body that is not a trigger. */
    public static QueryFilter solids() {
        return new QueryFilter(-1, false, List.of(), List.of());
    }

    /** Sees only some layers, a bit for each; see {@link Physics#mask}. */
    public QueryFilter withMask(int layers) {
        return new QueryFilter(layers, triggers, excluded, conditions);
    }

    /** Sets whether it sees triggers too. */
    public QueryFilter withTriggers(boolean seen) {
        return new QueryFilter(mask, seen, excluded, conditions);
    }

    /** Leaves out a body, such as that of the actor that makes the query. */
    public QueryFilter without(Body body) {
        return new QueryFilter(mask, triggers, plus(excluded, requireNonNull(body, "body")), conditions);
    }

    /** Leaves out the bodies that fail a test, which runs on the thread of the query and with its access. */
    public QueryFilter where(Predicate<? super Body> condition) {
        return new QueryFilter(mask, triggers, excluded, plus(conditions, requireNonNull(condition, "condition")));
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
        boolean accepted =
                (mask >>> spec.layer() & 1) != 0 && (triggers || !spec.isTrigger()) && !excluded.contains(body);
        for (int i = 0; accepted && i < conditions.size(); i++) {
            accepted = conditions.get(i).test(body);
        }
        return accepted;
    }

    private static <T> List<T> plus(List<T> list, T element) {
        return list.isEmpty()
                ? List.of(element)
                : Stream.concat(list.stream(), Stream.of(element)).toList();
    }
}
