package dev.detent.launcher;

import dev.detent.engine.Engine;

/** Announces a paced run to its operators, beside the frames: JMX and logging take longer to start than a frame. */
final class ServerStart {
    private ServerStart() {}

    static void announce(Engine engine, Console console, String text) {
        Thread thread = new Thread(
                () -> {
                    console.log().note(text);
                    try {
                        engine.registerMBean();
                    } catch (IllegalStateException e) {
                        console.warning(String.valueOf(e.getMessage()));
                    }
                },
                "detent-announce");
        thread.setDaemon(true);
        thread.start();
    }
}
