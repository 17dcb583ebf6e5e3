package dev.detent.animation.component;

import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;

/** One of a socket's two tick functions. It is a named class so that a save can hold it. */
public record SocketUpdate(SocketComponent socket, boolean late) implements TickFunction {
    @Override
    public void tick(TickContext tick) {
        socket.update(late);
    }
}
