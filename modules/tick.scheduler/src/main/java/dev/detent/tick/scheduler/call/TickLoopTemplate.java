package dev.detent.tick.scheduler.call;

import dev.detent.tick.TickFunction;
import org.jspecify.annotations.Nullable;

/** The loops that make every call. {@link PerClassTickLoop} copies its bytes, so it must have no nested class. */
final class TickLoopTemplate extends TickLoop {
    @Override
    int callAll(@Nullable TickFunction[] functions, ThreadTickContext context, int from, int to) {
        int cancelled = 0;
        for (int position = from; position < to; position++) {
            TickFunction function = functions[position];
            if (function == null) {
                cancelled++;
            } else {
                context.position = position;
                function.tick(context);
            }
        }
        return cancelled;
    }

    @Override
    int callListed(TickCallList calls, ThreadTickContext context, int from, int to) {
        @Nullable TickFunction[] functions = calls.functions;
        int[] slots = calls.listedSlots;
        long[] deltas = calls.listedDeltas;
        int cancelled = 0;
        for (int position = from; position < to; position++) {
            TickFunction function = functions[slots[position]];
            if (function == null) {
                cancelled++;
            } else {
                context.position = position;
                context.setDelta(deltas[position]);
                function.tick(context);
            }
        }
        return cancelled;
    }
}
