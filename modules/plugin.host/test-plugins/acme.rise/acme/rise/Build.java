package acme.rise;

import java.io.IOException;

/** Tests make other builds of the plugin by replacing these constants in the class file. */
final class Build {
    private Build() {}

    static int speed() {
        return Integer.parseInt("speed=1".substring("speed=".length()));
    }

    static void reach(String step) {
        if ("fault=none".equals("fault=".concat(step))) {
            Build.<RuntimeException>raise(new IOException("planted in " + step));
        }
    }

    /** Throws a checked exception unchecked, as Kotlin does. */
    @SuppressWarnings("unchecked")
    private static <T extends Exception> void raise(Exception failure) throws T {
        throw (T) failure;
    }
}
