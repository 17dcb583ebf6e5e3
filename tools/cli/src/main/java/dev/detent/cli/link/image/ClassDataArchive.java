package dev.detent.cli.link.image;

import dev.detent.cli.link.plan.LinkPlan;
import dev.detent.cli.link.plan.OutsidePlugin;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Adds a class data sharing (CDS) archive to an image, so that it starts sooner. The list of classes comes from a trial
 * run of a small built-in scene, which runs none of the studio's code.
 */
final class ClassDataArchive {
    private static final int MAX_CLASSES_OF_A_PLUGIN = 2000;

    private ClassDataArchive() {}

    static void dump(LinkPlan plan, ImageStagingFolder staging) throws IOException {
        Path work = staging.work();
        String java = staging.image()
                .resolve("bin")
                .resolve(plan.jdk().command("java").getFileName())
                .toString();

        List<String> classes = new ArrayList<>(classesOfTrialRun(plan, java, work));
        for (OutsidePlugin plugin : plan.linkedOutside()) {
            plugin.jar().names().stream()
                    .filter(name -> name.matches("[\\w/$]+\\.class"))
                    .limit(MAX_CLASSES_OF_A_PLUGIN)
                    .forEach(name -> classes.add(name.replaceFirst("\\.class$", "")));
        }
        // Sorting makes the list repeatable. The lines for lambdas, which start with @, must come last. A repeated one
        // stands for a second call site, so it stays.
        classes.sort(Comparator.comparing((String line) -> line.startsWith("@")).thenComparing(line -> line));
        Files.write(work.resolve("classes.txt"), classes, StandardCharsets.ISO_8859_1);

        List<String> dump = new ArrayList<>(List.of(java, "-Xshare:dump", "-XX:SharedClassListFile=classes.txt"));
        // Only G1 can archive heap objects too. This heap is large enough that it never collects.
        dump.addAll(List.of("-XX:+UseG1GC", "-Xms512m", "-Xmx512m", "-Xmn256m", "-XX:-UsePerfData"));
        // There is an option for each of the studio's packages, which can be too many for a command line on Windows.
        Files.write(work.resolve("options.txt"), RuntimeImageLaunchers.ownOptions(plan));
        dump.add("@options.txt");
        if (plan.jdk().feature() < 21) {
            // This option keeps the module graph out of the archive. An archived graph has copies of enum constants,
            // and a plugin's layer would then not see the modules that are required transitively.
            dump.add("--add-modules=java.base");
        }
        JdkProcess.run("Making the class data archive, which --no-cds leaves out,", work, dump);
    }

    /**
     * Runs the trial scene and returns the classes that it loaded. It runs on one thread, so that the list does not
     * depend on timing. If the run fails, as it does when this machine cannot run a backend, the partial list is used.
     */
    private static List<String> classesOfTrialRun(LinkPlan plan, String java, Path work) throws IOException {
        boolean simulates = plan.plugins().stream().anyMatch(id -> id.startsWith("physics."));
        Files.writeString(
                work.resolve("trial.json"),
                RuntimeImageFiles.readResource("trial.json")
                        .lines()
                        .filter(line -> simulates || !line.contains("\"body\""))
                        .filter(line -> plan.plugins().contains("gameplay") || !line.contains("\"spin\""))
                        .collect(Collectors.joining("\n")));
        List<String> ours = new ArrayList<>(plan.moduleNames());
        ours.removeAll(plan.outsideModules());
        String modules = String.join(",", ours);
        JdkProcess.tryRun(
                work,
                List.of(
                        java,
                        "-Xshare:off",
                        "-XX:DumpLoadedClassList=loaded.txt",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-Xmn128m",
                        "-XX:ActiveProcessorCount=1",
                        "-XX:-UsePerfData",
                        "-Duser.language=en",
                        "-Duser.country=US",
                        RuntimeImageLaunchers.PHYSX_FROM_FILE,
                        "--limit-modules=" + modules,
                        "--add-modules=" + modules,
                        RuntimeImageLaunchers.MAIN,
                        "run",
                        "trial.json",
                        "--frames",
                        "3"));
        return Files.readAllLines(work.resolve("loaded.txt"), StandardCharsets.ISO_8859_1).stream()
                .filter(line -> !line.startsWith("#") && (!line.startsWith("@") || line.startsWith("@lambda")))
                .map(line -> line.replaceFirst(" id: \\d+.*", ""))
                .toList();
    }
}
