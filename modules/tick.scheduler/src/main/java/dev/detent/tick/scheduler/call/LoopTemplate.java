package dev.detent.tick.scheduler.call;

import dev.detent.tick.TickFunction;
import org.jspecify.annotations.Nullable;

/** The loops that make every call. {@link ClassLoop} copies its bytes, so it must have no nested class. */
final class LoopTemplate extends TickLoop {
    @Override
    int callAll(@Nullable TickFunction[] functions, CallContext context, int from, int to) {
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
    int callListed(Calls calls, CallContext context, int from, int to) {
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
