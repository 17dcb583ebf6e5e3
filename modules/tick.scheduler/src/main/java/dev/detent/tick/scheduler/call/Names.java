package dev.detent.tick.scheduler.call;

/** Names what its author did not name. */
public final class Names {
    private Names() {}

    /** The name of an object's class, without the package, or the address in a lambda's, which varies between runs. */
    public static String of(Object code) {
        String name = code.getClass().getName();
        int lambda = name.indexOf("$$Lambda");
        return name.substring(name.lastIndexOf('.') + 1, lambda < 0 ? name.length() : lambda)
                + (lambda < 0 ? "" : "::lambda");
    }
}
