package dev.detent.tick.scheduler.call;

import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Shows each call to an observer just before it is made, so that the ordinary loops need no test for one. */
final class ObservedTickLoop extends TickLoop {
    private final TickLoop plain = new TickLoopTemplate();
    private final Consumer<TickContext> observer;

    ObservedTickLoop(Consumer<TickContext> observer) {
        this.observer = observer;
    }

    @Override
    int callAll(@Nullable TickFunction[] functions, ThreadTickContext context, int from, int to) {
        int cancelled = 0;
        for (int position = from; position < to; position++) {
            notifyObserver(functions[position], context, position);
            cancelled += plain.callAll(functions, context, position, position + 1);
        }
        return cancelled;
    }

    @Override
    int callListed(TickCallList calls, ThreadTickContext context, int from, int to) {
        int cancelled = 0;
        for (int position = from; position < to; position++) {
            context.setDelta(calls.listedDeltas[position]);
            notifyObserver(calls.functions[calls.listedSlots[position]], context, position);
            cancelled += plain.callListed(calls, context, position, position + 1);
        }
        return cancelled;
    }

    private void notifyObserver(@Nullable TickFunction function, ThreadTickContext context, int position) {
        if (function != null) {
            context.position = position;
            context.showTo(observer);
        }
    }
}
