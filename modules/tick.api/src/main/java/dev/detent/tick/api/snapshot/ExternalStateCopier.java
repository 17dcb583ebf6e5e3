package dev.detent.tick.api.snapshot;

import dev.detent.tick.api.state.ExternalState;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** Copies the {@link ExternalState} of one class's objects. */
final class ExternalStateCopier extends ContentCopier {
    ExternalStateCopier() {
        super(Phase.EXTERNAL);
    }

    @Override
    protected @Nullable Object capture(
            Object object,
            @Nullable Object latest,
            @Nullable Object spare,
            ObjectTracker tracker,
            @Nullable Field holder) {
        ExternalState state = (ExternalState) object;
        return state.isBackend() && !tracker.includesBackends() ? null : state.capture(spare);
    }

    @Override
    protected void restore(Object object, Object content) {
        ((ExternalState) object).restore(content);
    }
}
