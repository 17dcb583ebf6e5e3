package dev.detent.engine.verify;

import dev.detent.engine.Engine;
import dev.detent.tick.TickHandle;
import java.util.HashMap;
import java.util.Map;

/**
 * Identifies a tick function from one run to the next.
 *
 * @param index how many older functions have the same name
 */
record FunctionKey(String name, int index) {
    static Map<FunctionKey, TickHandle> ofAll(Engine engine) {
        Map<FunctionKey, TickHandle> functions = new HashMap<>();
        Map<String, Integer> counts = new HashMap<>();
        for (TickHandle function : engine.stateForComparing().functions()) {
            functions.put(
                    new FunctionKey(function.name(), counts.merge(function.name(), 1, Integer::sum) - 1), function);
        }
        return functions;
    }
}
