package dev.detent.tick.api.snapshot;

import java.util.List;

/** Decides how the objects of each class are copied. */
public interface CopyRules {
    /**
     * The copiers of a class, each for one part of its objects. With none, those are kept as references.
     *
     * @throws NotCopyableException if they can change in ways that no copier can undo
     */
    List<ClassCopier> copiersOf(Class<?> type);

    /** Whether an object of a class that has copiers is to be copied. */
    boolean includes(Object object);
}
