package acme.rise;

/** Tests make other builds of the plugin by replacing these constants in the class file. */
final class Build {
    private Build() {}

    static int speed() {
        return Integer.parseInt("speed=1".substring("speed=".length()));
    }

    static void reach(String step) {
        if ("fault=none".equals("fault=".concat(step))) {
            throw new IllegalStateException("planted in " + step);
        }
    }
}
