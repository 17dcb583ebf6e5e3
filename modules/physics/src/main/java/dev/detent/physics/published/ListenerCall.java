package dev.detent.physics.published;

import dev.detent.physics.validation.BodyErrors;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.api.state.CallReporter;
import dev.detent.world.Actor;
import org.jspecify.annotations.Nullable;

/** Calls a game's listener with its plugin's class loader, and blames that plugin if it throws. */
final class ListenerCall {
    private ListenerCall() {}

    /**
     * Returns false if the call threw, in which case the frame fails later under the name of the actor's body.
     *
     * @param caller what {@code detent verify} names as the running code
     */
    static boolean run(String kind, Object listener, Actor actor, Object caller, BodyErrors errors, Runnable call) {
        ClassLoader previous = ContextLoader.enter(listener);
        try {
            noteCall(actor, caller);
            call.run();
            return true;
        } catch (Exception | Error e) {
            ClassLoader loader = ContextLoader.of(listener.getClass());
            String plugin = loader == null ? "" : loader.getName();
            errors.throwLater(
                    actor,
                    plugin,
                    "The " + kind + " listener " + listener.getClass().getName() + " threw",
                    e);
            return false;
        } finally {
            ContextLoader.leave(previous);
            noteCall(actor, null);
        }
    }

    private static void noteCall(Actor actor, @Nullable Object code) {
        if (actor instanceof CallReporter reporter) {
            reporter.noteCall(code);
        }
    }
}
