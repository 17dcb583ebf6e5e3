package dev.detent.tick.scheduler.probe;

/** Names what its author did not name. */
public final class Names {
    /** The values are only text, so they keep no plugin's classes alive. */
    private static final ClassValue<String[]> FULL_AND_SHORT = new ClassValue<>() {
        @Override
        protected String[] computeValue(Class<?> type) {
            String name = type.getName();
            int lambda = name.indexOf("$$Lambda");
            String full = lambda < 0 ? name : name.substring(0, lambda).concat("::lambda");
            return new String[] {full, full.substring(full.lastIndexOf('.') + 1)};
        }
    };

    private Names() {}

    /** The name of an object's class, without the package, or the address in a lambda's, which varies between runs. */
    public static String of(Object code) {
        return FULL_AND_SHORT.get(code.getClass())[1];
    }

    /** The same, with the package. */
    public static String inFull(Object code) {
        return FULL_AND_SHORT.get(code.getClass())[0];
    }
}
