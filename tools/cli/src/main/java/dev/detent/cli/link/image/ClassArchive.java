package dev.detent.cli.link.image;

import dev.detent.cli.link.plan.OutsidePlugin;
import dev.detent.cli.link.plan.Plan;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Gives an image a class data archive with the classes and lambdas that a start loads. It learns them from a run of a
 * small scene of its own, in which none of the studio's code takes part.
 */
final class ClassArchive {
    private static final int MAX_CLASSES_OF_A_PLUGIN = 2000;

    private ClassArchive() {}

    static void dump(Plan plan, Staging staging) throws IOException {
        Path work = staging.work();
        String java = staging.image()
                .resolve("bin")
                .resolve(plan.jdk().command("java").getFileName())
                .toString();

        List<String> classes = new ArrayList<>(trial(plan, java, work));
        for (OutsidePlugin plugin : plan.linkedOutside()) {
            plugin.jar().names().stream()
                    .filter(name -> name.matches("[\\w/$]+\\.class"))
                    .limit(MAX_CLASSES_OF_A_PLUGIN)
                    .forEach(name -> classes.add(name.replaceFirst("\\.class$", "")));
        }
        // Classes load in no fixed order. Lambdas come last, and one that is listed twice has two call sites.
        classes.sort(Comparator.comparing((String line) -> line.startsWith("@")).thenComparing(line -> line));
        Files.write(work.resolve("classes.txt"), classes, StandardCharsets.ISO_8859_1);

        List<String> dump = new ArrayList<>(List.of(java, "-Xshare:dump", "-XX:SharedClassListFile=classes.txt"));
        // Only G1 archives objects too; the heap is large enough that it never collects.
        dump.addAll(List.of("-XX:+UseG1GC", "-Xms512m", "-Xmx512m", "-Xmn256m", "-XX:-UsePerfData"));
        dump.addAll(Launchers.ownOptions(plan));
        if (plan.jdk().feature() < 21) {
            // This keeps the module graph out. From the archive it comes with copies of its enums' constants, and a
            // plugin's layer would then not see what is required transitively.
            dump.add("--add-modules=java.base");
        }
        Child.run("Making the class data archive, which --no-cds leaves out,", work, dump);
    }

    /**
     * Runs on one thread, so that what it loads does not depend on timing. What a run that fails has loaded is still of
     * use: this machine may lack what a backend needs.
     */
    private static List<String> trial(Plan plan, String java, Path work) throws IOException {
        boolean simulates = plan.plugins().stream().anyMatch(id -> id.startsWith("physics."));
        Files.writeString(
                work.resolve("trial.json"),
                Copies.resource("trial.json")
                        .lines()
                        .filter(line -> simulates || !line.contains("\"body\""))
                        .filter(line -> plan.plugins().contains("gameplay") || !line.contains("\"spin\""))
                        .collect(Collectors.joining("\n")));
        List<String> ours = new ArrayList<>(plan.roots());
        ours.removeAll(plan.outsideModules());
        String modules = String.join(",", ours);
        Child.attempt(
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
                        Launchers.PHYSX_FROM_FILE,
                        "--limit-modules=" + modules,
                        "--add-modules=" + modules,
                        Launchers.MAIN,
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
