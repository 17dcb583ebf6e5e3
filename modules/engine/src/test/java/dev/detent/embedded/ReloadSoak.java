package dev.detent.embedded;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.detent.engine.Engine;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;
import dev.detent.world.Component;
import dev.detent.world.ComponentDefinition;
import dev.detent.world.ComponentFactory;
import dev.detent.world.ComponentType;
import dev.detent.world.SimpleComponentType;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A program that reloads a plugin many times, from ten builds in turn, and prints what is left behind. Its arguments
 * are the plugins' folder, the builds' folder and the number of reloads.
 */
public final class ReloadSoak {
    /** The crowd is large enough for the scheduler to give its class a loop of its own. */
    private static final String SCENE = """
            { "format": 1,
              "templates": { "balloon": { "components": [ { "type": "rise" } ] } },
              "actors": [
                { "name": "a", "repeat": { "count": [300, 1, 1], "step": [1, 0, 0] },
                  "components": [ { "type": "rise" } ] },
                { "name": "b", "components": [
                  { "type": "rise", "tick": { "interval": 5, "after": "a.0/rise" } },
                  { "type": "follower", "tick": { "after": "./rise" } } ] } ] }""";

    /** A component of the program, which stays and waits for one that is reloaded. */
    private static final class Follower implements Component, TickFunction {
        @Override
        public void tick(TickContext tick) {}
    }

    private static final class FollowerType extends SimpleComponentType {
        FollowerType() {
            super("follower", Follower.class);
        }

        @Override
        public ComponentFactory read(ComponentDefinition definition) {
            return context -> new Follower();
        }
    }

    private ReloadSoak() {}

    public static void main(String[] arguments) throws Exception {
        Path plugins = Path.of(arguments[0]);
        List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
        Engine.Builder builder =
                Engine.builder().workers(1).sceneText(SCENE, Path.of("s.json")).pluginPath(plugins);
        builder.provider(ComponentType.class, new FollowerType());
        try (Engine engine = builder.onWarning(warning -> {}).build()) {
            long files = 0;
            long threads = 0;
            int failed = 0;
            for (int i = 0; i < Integer.parseInt(arguments[2]); i++) {
                loaders.add(loaderOf(engine));
                Files.write(plugins.resolve("rise.jar"), Files.readAllBytes(Path.of(arguments[1], i % 10 + ".jar")));
                failed += engine.reloadPlugins().get(0).failure().isPresent() ? 1 : 0;
                engine.runFrames(2, 60);
                files = i == 10 ? openFiles() : files;
                threads = i == 10 ? threads() : threads;
            }
            System.out.println("failed " + failed + ", more files " + (openFiles() - files) + ", more threads "
                    + (threads() - threads) + ", named "
                    + riseOf(engine).getClass().getModule().isNamed());
            System.out.println("loaders alive " + alive(loaders) + ", ticks "
                    + riseOf(engine).save().get("ticks"));
        }
    }

    private static Component riseOf(Engine engine) {
        return engine.world().findActor("a.0").orElseThrow().components().get(0);
    }

    private static WeakReference<ClassLoader> loaderOf(Engine engine) {
        return new WeakReference<>(riseOf(engine).getClass().getClassLoader());
    }

    private static long alive(List<WeakReference<ClassLoader>> loaders) throws InterruptedException {
        for (int i = 0; i < 20 && !loaders.isEmpty(); i++) {
            System.gc();
            Thread.sleep(10);
            loaders.removeIf(loader -> loader.refersTo(null));
        }
        return loaders.size();
    }

    private static long openFiles() {
        return ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
                ? unix.getOpenFileDescriptorCount()
                : 0;
    }

    private static long threads() {
        return ManagementFactory.getThreadMXBean().getThreadCount();
    }
}
