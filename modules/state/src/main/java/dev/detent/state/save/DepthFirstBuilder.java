package dev.detent.state.save;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Plugin;
import dev.detent.state.save.file.ObjectRef;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds an immutable object after its parts, depth first with a stack of its own, since a chain of records can be of
 * any length. A record's constructor may copy or check its lists, so the mutable objects below a record are filled
 * first, as far as cycles allow. One instance makes one attempt.
 */
final class DepthFirstBuilder {
    private final ObjectLoader loader;
    private final int attempt;
    private final Deque<Frame> stack = new ArrayDeque<>();

    /** An object whose parts are being made. */
    private static final class Frame {
        final SavedObject object;
        final List<ObjectCodec.Part> parts;
        final boolean fillsParts;
        int next;

        Frame(SavedObject object, List<ObjectCodec.Part> parts, boolean fillsParts) {
            this.object = object;
            this.parts = parts;
            this.fillsParts = fillsParts;
        }
    }

    DepthFirstBuilder(ObjectLoader loader, int attempt) {
        this.loader = loader;
        this.attempt = attempt;
    }

    /** Builds an object, or fills a mutable one as far as it can be now. */
    void finish(SavedObject root) {
        try {
            open(root, root.codec.isMutable());
            while (!stack.isEmpty()) {
                Frame top = stack.element();
                if (top.next < top.parts.size()) {
                    visit(top.parts.get(top.next++), top.fillsParts);
                } else {
                    close(top);
                    stack.pop().object.open = false;
                }
            }
        } finally {
            stack.forEach(frame -> frame.object.open = false);
        }
    }

    private void visit(ObjectCodec.Part part, boolean fills) {
        if (!(part.saved() instanceof ObjectRef ref)) {
            return;
        }
        SavedObject object = loader.entry(ref);
        // A component leads to much of the game, and no constructor of a record should read one.
        boolean wanted = object.codec.isMutable()
                ? fills && !object.filled && !object.is(SavedObject.REMADE) && !(object.value instanceof Plugin)
                : !object.made;
        if (wanted && !object.open && object.failedInAttempt != attempt) {
            loader.noteWanted(object, part);
            open(object, fills);
        }
    }

    private void open(SavedObject object, boolean fills) {
        try {
            loader.prepareToMake(object);
            if (!object.made || (object.codec.isMutable() && !object.filled)) {
                stack.push(new Frame(object, object.codec.parts(object), fills || object.codec.readsParts()));
                object.open = true;
            }
        } catch (UnavailableException e) {
            fail(object, e);
        }
    }

    private void close(Frame frame) {
        SavedObject object = frame.object;
        boolean mutable = object.codec.isMutable();
        List<@Nullable Object> values = new ArrayList<>(frame.parts.size());
        UnavailableException missing = null;
        for (ObjectCodec.Part part : frame.parts) {
            try {
                values.add(valueOf(part, frame.fillsParts));
            } catch (UnavailableException e) {
                missing = missing == null || missing.inCycle ? e : missing;
                values.add(SavedObject.UNAVAILABLE);
            }
        }
        if (mutable) {
            loader.fillEarly(object, values);
            // A record may copy a collection for good, so it must wait for all the elements.
            object.filled = missing == null || missing.inCycle || object.codec instanceof FieldCodec;
            if (!object.filled) {
                fail(object, requireNonNull(missing));
            }
        } else if (missing != null) {
            fail(object, missing);
        } else {
            try {
                loader.build(object, values);
            } catch (UnavailableException e) {
                fail(object, e);
            }
        }
    }

    private @Nullable Object valueOf(ObjectCodec.Part part, boolean fills) {
        if (part.saved() instanceof ObjectRef ref) {
            SavedObject object = loader.entry(ref);
            if (object.failedInAttempt == attempt && (fills || !object.made)) {
                throw requireNonNull(object.failure);
            }
        }
        return loader.get(part.saved(), part.type(), part.place());
    }

    private void fail(SavedObject object, UnavailableException cause) {
        object.failedInAttempt = attempt;
        object.failure = cause;
    }
}
