package dev.detent.tick.scheduler;

import dev.detent.tick.TickSpec;

/** Lets the parts of the SDK that are on the class path use a tick API that is on the module path. */
final class MixedPaths {
    private static final String API_ACCESS = "dev.detent.tick.api.loader.ClassPathAccess";

    private MixedPaths() {}

    /** An engine's builder starts with a scheduler's, so this serves the engine and its plugins too. */
    static void bridge() {
        if (TickSpec.class.getModule().isNamed()) {
            try {
                Class.forName(API_ACCESS, true, TickSpec.class.getClassLoader());
            } catch (ClassNotFoundException e) {
                throw new IllegalStateException("The scheduler and dev.detent.tick.api are of different versions.", e);
            }
        }
    }
}
