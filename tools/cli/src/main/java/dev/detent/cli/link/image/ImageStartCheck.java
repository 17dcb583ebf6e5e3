package dev.detent.cli.link.image;

import dev.detent.cli.link.plan.InstalledJdk;
import dev.detent.cli.link.plan.JarOrFolder;
import dev.detent.cli.link.plan.LinkPlan;
import dev.detent.cli.link.plan.OutsidePlugin;
import dev.detent.cli.link.plan.StockModules;
import dev.detent.distribution.FileTrees;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Checks, before anything is linked, that an image would start. It loads each bundled scene in a JVM of this machine
 * that sees only the image's modules and a copy of its content. So it works for any target platform, and nothing that a
 * plugin writes reaches the image or the studio's files.
 */
public final class ImageStartCheck {
    private static final String MAIN = LinkPlan.LAUNCHER + "/" + LinkPlan.LAUNCHER + ".SceneLoadCheckMain";
    private static final Duration TIME_TO_LOAD = Duration.ofMinutes(5);
    private static final Duration TIME_FOR_EACH_SCENE = Duration.ofSeconds(10);
    private static final int SHOWN_FAULTS = 10;

    /** Matches the error for a backend that is linked but cannot run on this machine. */
    private static final Pattern UNAVAILABLE = Pattern.compile("\" is unavailable: | is available\\R");

    private final LinkPlan plan;
    private final InstalledJdk jdk;
    private final Path folder;

    private ImageStartCheck(LinkPlan plan, InstalledJdk jdk, Path folder) {
        this.plan = plan;
        this.jdk = jdk;
        this.folder = folder;
    }

    /**
     * Throws an {@link InputException} if the JVM would refuse an option, or a scene would not load.
     *
     * @param stock with the natives of this machine
     * @param work an absolute path, below which it makes a folder and deletes it again
     * @param warnings takes the reason why a scene cannot be checked on this machine
     */
    public static void run(LinkPlan plan, StockModules stock, Path work, Consumer<String> warnings) throws IOException {
        if (plan.manifest().jvmOptions().isEmpty()
                && plan.manifest().allScenes().isEmpty()) {
            return;
        }
        ImageStartCheck check =
                new ImageStartCheck(plan, plan.runsHere() ? plan.jdk() : InstalledJdk.running(), work.resolve("check"));
        Path start = Files.createDirectories(check.folder.resolve("start"));
        List<String> java = check.javaCommand(stock);
        ManifestJvmOptions.check(plan, check.jdk, java, start);
        if (!plan.manifest().allScenes().isEmpty()) {
            check.report(check.loadScenes(java, start), warnings);
        }
        FileTrees.delete(check.folder);
    }

    /** The command of a JVM with the image's modules, to be run in a folder directly below the check's. */
    private List<String> javaCommand(StockModules stock) throws IOException {
        List<JarOrFolder> jars = new ArrayList<>(plan.modules());
        jars.removeAll(plan.natives());
        jars.addAll(stock.nativesFor(jars));
        List<String> names = new ArrayList<>(plan.jdkModules());
        names.retainAll(jdk.modules());
        List<String> path = new ArrayList<>(List.of("../modules"));
        Set<String> outside = plan.outsideModules();
        for (JarOrFolder jar : jars) {
            names.add(jar.name());
            if (outside.contains(jar.name())) {
                // The jar is copied, since a user's path may hold characters that a module path cannot.
                RuntimeImageFiles.copyJar(jar, folder.resolve("modules").resolve(jar.name() + ".jar"));
            } else {
                path.add(jar.path().toAbsolutePath().toString());
            }
        }
        return List.of(
                jdk.command("java").toString(),
                "-XX:-UsePerfData",
                "--module-path=" + String.join(File.pathSeparator, path),
                "--limit-modules=" + String.join(",", names),
                "--add-modules=" + String.join(",", names));
    }

    /** Loads the scenes, and returns the error of each that fails, with the studio's paths in place of the copies'. */
    private Map<Data, String> loadScenes(List<String> java, Path start) throws IOException {
        RuntimeImageBuilder.addPluginsAndContent(plan, folder);
        Path content = folder.resolve("content");
        List<Data> scenes = plan.manifest().allScenes();
        Files.write(
                folder.resolve("flags.txt"),
                plan.manifest().runFlags().stream().map(Data::asString).toList());
        Files.write(
                folder.resolve("scenes.txt"),
                scenes.stream()
                        .map(scene ->
                                content.resolve(plan.content().nameOf(scene)).toString())
                        .toList());

        List<String> command = new ArrayList<>(java);
        Files.write(start.resolve("opens.options"), RuntimeImageLaunchers.openingOptions(plan));
        command.add("@opens.options");
        command.addAll(List.of(ManifestJvmOptions.forLoadingScenes(plan, start), "-XX:+UseSerialGC"));
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-Ddetent.render.dryRun=true", "--module", MAIN, ".."));
        Duration limit = TIME_TO_LOAD.plus(TIME_FOR_EACH_SCENE.multipliedBy(scenes.size()));
        int code = JdkProcess.tryRun(start, command, limit);

        String ended = code == JdkProcess.TIMED_OUT
                ? "it was still loading after " + limit.toMinutes() + " minutes"
                : "the JVM ended with exit code " + code + " while it loaded:\n  " + JdkProcess.lastLines(start);
        Map<Data, String> faults = new LinkedHashMap<>();
        for (int i = 0; i < scenes.size(); i++) {
            Path file = folder.resolve(i + ".fault");
            if (Files.exists(file)) {
                String fault = Files.readString(file).replace(content + File.separator, shownRoot());
                faults.put(scenes.get(i), fault.isEmpty() ? ended : fault);
            }
        }
        if (faults.isEmpty() && code != 0) {
            faults.put(scenes.get(0), ended);
        }
        return faults;
    }

    /** The folder that the content comes from, ready for a name to be appended. */
    private String shownRoot() {
        Path here = Path.of("").toAbsolutePath();
        Path root = plan.content().root();
        String shown = (root.startsWith(here) ? here.relativize(root) : root).toString();
        return shown.isEmpty() || shown.endsWith(File.separator) ? shown : shown + File.separator;
    }

    private void report(Map<Data, String> faults, Consumer<String> warnings) {
        Map<String, Data> refused = new LinkedHashMap<>();
        boolean morePlugins = plan.manifest().runFlags().stream()
                .anyMatch(word -> word.asString().matches("--plugins(=.*)?"));
        faults.forEach((scene, fault) -> {
            if (morePlugins) {
                warnings.accept(scene.location() + ": " + scene
                        + " does not load without the plugins that --plugins adds when the image runs: " + fault);
            } else if (isCausedByThisMachine(fault)) {
                warnings.accept(scene.location() + ": " + scene + " cannot be checked on this machine: " + fault);
            } else {
                refused.putIfAbsent(fault, scene);
            }
        });
        if (refused.isEmpty()) {
            return;
        }
        ManifestAdvice advice = new ManifestAdvice(plan);
        List<String> lines = new ArrayList<>();
        refused.entrySet().stream().limit(SHOWN_FAULTS).forEach(refusal -> {
            String fault = refusal.getKey();
            Data scene = refusal.getValue();
            lines.add(placeOf(fault, scene).location() + ": the image could not start " + scene + ":");
            ManifestAdvice.withoutRunAdvice(fault).lines().map("  "::concat).forEach(lines::add);
            advice.adviceFor(fault, scene).map("  "::concat).ifPresent(lines::add);
        });
        if (refused.size() > SHOWN_FAULTS) {
            lines.add("There are " + (refused.size() - SHOWN_FAULTS) + " more faults.");
        }
        lines.add("If what is missing will be there when the image runs, link with --no-check.");
        throw new InputException(String.join("\n", lines));
    }

    /** The manifest entry to blame: the run flag that the error message starts with, or else the scene. */
    private Data placeOf(String fault, Data scene) {
        return plan.manifest().runFlags().stream()
                .filter(word -> word.asString().startsWith("--"))
                .filter(flag -> fault.startsWith(flag.asString().replaceFirst("=.*", "")))
                .findFirst()
                .orElse(scene);
    }

    /** Whether the scene failed only because this machine cannot run a backend, or lacks a plugin's natives. */
    private boolean isCausedByThisMachine(String fault) {
        return UNAVAILABLE.matcher(fault).find()
                || plan.outside().stream()
                        .filter(plugin -> !plugin.hasNativesFor(jdk.platform()))
                        .map(OutsidePlugin::id)
                        .anyMatch(id -> fault.contains("plugin " + Data.of(id)));
    }
}
