package dev.detent.state.save;

import dev.detent.plugin.Plugin;
import dev.detent.state.save.file.ObjectRef;
import dev.detent.state.save.file.SaveSection;
import dev.detent.tick.api.state.StateReference;
import dev.detent.tick.api.state.Stateful;
import dev.detent.world.Component;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Pairs saved objects with those that this run has already: the plugins, the components that the factories have just
 * made, and whatever those hold for good. A paired object is filled in place, so whoever else holds it stays right.
 *
 * <p>Only final fields are followed. Another field may hold a constant at first and an object of its own later, and
 * filling the constant would change it for the whole game.
 */
final class ObjectPairing {
    /** How far the object of this run can be trusted to be the saved one. */
    private enum Trust {
        /** Only what a save cannot bring back is taken. */
        LOW,
        NORMAL,

        /** It comes from a factory that has not changed, so even a spec or a shape is the same. */
        SHARED
    }

    private record Candidate(
            @Nullable Object saved, @Nullable Object live, Trust trust, boolean readOnly) {}

    final ConstantPairing constants;

    private final ObjectLoader loader;
    private final ObjectCodecs codecs;
    private final Deque<Candidate> candidates = new ArrayDeque<>();
    private final Set<SavedObject> pairedLoosely = new HashSet<>();

    /** The objects of this run that stand for a saved one already, or that must not change. */
    private final Set<Object> taken = Collections.newSetFromMap(new IdentityHashMap<>());

    ObjectPairing(ObjectLoader loader) {
        this.loader = loader;
        codecs = loader.codecs;
        constants = new ConstantPairing(loader);
    }

    /** Pairs what the factories share with the components, and protects whatever else the factories hold. */
    void pairShared(SaveSection paths, Map<String, Object> roots) {
        Map<String, Object> live = ObjectPaths.heldForGood(roots, codecs);
        for (int i = 0; i < paths.size(); i++) {
            candidates.add(new Candidate(paths.valueAt(i), live.get(paths.nameAt(i)), Trust.SHARED, false));
        }
        pairCandidates();
        taken.addAll(live.values());
    }

    boolean matches(SavedObject object, Object live) {
        if (object.codec == codecs.kept) {
            return object.className().equals(ObjectCodecs.nameOf(live.getClass()));
        }
        return object.codec == codecs.of(live) && object.codec.matches(object, live);
    }

    /** Unlike the objects in its fields, it need not have the saved class. */
    void adopt(SavedObject object, @Nullable Object live) {
        if (object.made && object.value != live) {
            return;
        }
        ObjectCodec codec = object.codec;
        if (live != null && codec == codecs.of(live) && (codec == codecs.fields || codec.matches(object, live))) {
            if (codec.isMutable() || codec instanceof SdkCodec) {
                bind(object, live, true);
            } else if (live instanceof Plugin) {
                bind(object, live, false);
            } else {
                object.live = live;
            }
            pairParts(object, live, true);
        } else if (live instanceof Component && codec != codecs.kept) {
            throw object.error(
                    "the component has become a " + live.getClass().getName() + ", which cannot take its state");
        } else if (live == null || !adoptEdit(object, live)) {
            bind(object, live, false);
        }
    }

    /**
     * Takes a lambda of this build for a saved one that the game has edited since.
     *
     * @return false if it is no such thing
     */
    boolean adoptEdit(SavedObject object, Object live) {
        boolean edited = pairEdit(object, live);
        pairCandidates();
        return edited;
    }

    /** Pairs what a saved object holds with what an object of this run holds for good. */
    void pairParts(SavedObject object, Object live, boolean trusted) {
        addParts(object, live, trusted ? Trust.NORMAL : Trust.LOW);
        pairCandidates();
    }

    /** Takes an object for a saved one, unless it stands for another already. */
    boolean take(Object live) {
        return taken.add(live);
    }

    private void pairCandidates() {
        for (Candidate next = candidates.poll(); next != null; next = candidates.poll()) {
            // A component is adopted by its actor. One that an old object holds has ended.
            if (next.saved() instanceof ObjectRef ref
                    && next.live() != null
                    && !ScalarValues.isScalar(next.live())
                    && !(next.live() instanceof Component)) {
                pair(loader.entry(ref), next.live(), next);
            }
        }
    }

    private void pair(SavedObject object, Object live, Candidate candidate) {
        ObjectCodec codec = object.codec;
        Trust trust = candidate.trust();
        constants.pairIfConstant(object, live.getClass());
        constants.pairAround(live.getClass());
        if (codec == codecs.kept) {
            object.live = object.live != null ? object.live : live;
        } else if (codec instanceof UniqueCodec || object.is(SavedObject.REMADE)) {
            return;
        } else if (!matches(object, live)) {
            if (trust != Trust.LOW || object.is(SavedObject.NEEDS_ORIGINAL)) {
                pairEdit(object, live);
            }
        } else if (codec instanceof SdkCodec) {
            if (trust == Trust.SHARED
                    && !object.made
                    && !(live instanceof StateReference || live instanceof Stateful)) {
                bind(object, live, false);
            }
        } else if (!codec.isMutable()) {
            boolean wanted = trust != Trust.LOW || object.is(SavedObject.NEEDS_ORIGINAL);
            if (wanted && object.live == null) {
                object.live = live;
            }
            addParts(object, live, trust);
        } else {
            if (!object.made && !taken.contains(live) && mayFill(object, live, candidate)) {
                if (trust == Trust.SHARED) {
                    loader.overwritten.add(object, live);
                }
                bind(object, live, true);
            }
            addParts(object, live, object.value == live ? trust : Trust.LOW);
        }
    }

    boolean isEdit(SavedObject object, Object live) {
        return object.codec instanceof LambdaCodec lambdas
                && !object.made
                && object.live == null
                && codecs.of(live) == lambdas
                && lambdas.isEditOf(object, live);
    }

    private boolean pairEdit(SavedObject object, Object live) {
        if (!isEdit(object, live)) {
            return false;
        }
        LambdaCodec lambdas = (LambdaCodec) object.codec;
        if (lambdas.takesCapturedValues(object, live)) {
            object.live = live;
            addParts(object, live, Trust.NORMAL);
            return true;
        }
        bind(object, live, false);
        // Captured values have no names, so only one that is alone in its class can be told.
        List<@Nullable Object> captured = lambdas.capturedBy(live);
        for (Object value : captured) {
            if (value != null
                    && captured.stream().filter(value.getClass()::isInstance).count() == 1) {
                List<?> saved = object.items().stream()
                        .filter(item -> item instanceof ObjectRef ref && matches(loader.entry(ref), value))
                        .toList();
                if (saved.size() == 1) {
                    candidates.add(new Candidate(saved.get(0), value, Trust.NORMAL, false));
                }
            }
        }
        return true;
    }

    private boolean mayFill(SavedObject object, Object live, Candidate candidate) {
        if (object.is(SavedObject.NEEDS_ORIGINAL) || candidate.trust() == Trust.SHARED) {
            return true;
        }
        if (candidate.readOnly() && object.codec instanceof JomlCodec vector && !vector.hasNumbersOf(object, live)) {
            return false;
        }
        return candidate.trust() == Trust.NORMAL && object.codec.mayOverwrite(object, live);
    }

    private void addParts(SavedObject object, Object live, Trust trust) {
        if (object.paired || (trust == Trust.LOW && !pairedLoosely.add(object))) {
            return;
        }
        object.paired = trust != Trust.LOW;
        constants.pairAround(live.getClass());
        FixedParts parts = FixedParts.of(live, object.codec);
        parts.fields.forEach((name, part) ->
                candidates.add(new Candidate(object.fields().find(name), part, trust, parts.readOnly.contains(name))));
        for (int i = 0; i < parts.items.size() && i < object.items().size(); i++) {
            candidates.add(new Candidate(object.items().get(i), parts.items.get(i), trust, false));
        }
    }

    void bind(SavedObject object, @Nullable Object live, boolean fill) {
        if (live != null) {
            taken.add(live);
        }
        loader.setValue(object, live, fill);
    }
}
