package dev.detent.testkit;

import dev.detent.tick.TickContext;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Hands each tick of an engine to its logs. Workers call it too. */
final class TickTap implements Consumer<TickContext> {
    private final List<TickLog> logs = new CopyOnWriteArrayList<>();

    TickLog newLog() {
        TickLog log = new TickLog();
        logs.add(log);
        return log;
    }

    @Override
    public void accept(TickContext tick) {
        for (TickLog log : logs) {
            log.add(new RecordedTick(tick));
        }
    }
}
