package dev.detent.launcher;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.function.Function;

/**
 * Does on a second core what a start would wait for, and what no class data archive can hold: the verifying of JOML's
 * old class files, the loading of a native library, and the machinery that makes the JDK's serialisable lambdas.
 */
final class WarmUp implements Runnable {
    private final String[] classes;

    private WarmUp(String[] classes) {
        this.classes = classes;
    }

    /** Initialises classes in the order given. None may have an initialiser that leads back to itself. */
    static void start(String[] classes) {
        if (Runtime.getRuntime().availableProcessors() > 1) {
            Thread thread = new Thread(new WarmUp(classes), "detent-warm-up");
            thread.setDaemon(true);
            thread.start();
        }
    }

    @Override
    public void run() {
        // JDK 25 works out a table of large powers here, and the JSON parser waits for it.
        requireNonNull(BigDecimal.ONE);
        requireNonNull(Comparator.comparing(Function.<String>identity()));
        for (String name : classes) {
            try {
                Class.forName(name);
            } catch (ClassNotFoundException e) {
                throw new IllegalStateException("The image lacks a class that its description names.", e);
            }
        }
    }
}
