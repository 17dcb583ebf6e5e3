package dev.detent.tick.scheduler.probe;

/** Names a function, timer or task after its class, for profiles and errors. */
public final class ClassDisplayNames {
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

    private ClassDisplayNames() {}

    /** The name of an object's class without its package, and without a lambda's address, which varies between runs. */
    public static String shortName(Object code) {
        return FULL_AND_SHORT.get(code.getClass())[1];
    }

    /** The same, with the package. */
    public static String fullName(Object code) {
        return FULL_AND_SHORT.get(code.getClass())[0];
    }
}
