package {{package}};

import dev.detent.launcher.Launcher;
import java.util.List;

/**
 * Runs the scene from the compiled classes: press Debug here, with the project's folder as the working folder. Any
 * arguments are those of {@code detent run}. It lies among the tests so that the plugin's jar needs no launcher.
 */
public final class Main {
    /** With no workers, everything runs on one thread, which makes debugging simpler. */
    private static final List<String> DEFAULTS = List.of("scene.json", "--workers", "0", "--screenshot", "scene.png");

    private Main() {}

    public static void main(String[] args) {
        System.exit(Launcher.run(args.length == 0 ? DEFAULTS : List.of(args), System.out, System.err));
    }
}
