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
import java.util.Set;
import java.util.TreeSet;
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

        // Sorted, since threads load classes in no fixed order.
        Set<String> classes = new TreeSet<>(trial(plan, java, work));
        for (OutsidePlugin plugin : plan.linkedOutside()) {
            plugin.jar().names().stream()
                    .filter(name -> name.matches("[\\w/$]+\\.class"))
                    .limit(MAX_CLASSES_OF_A_PLUGIN)
                    .forEach(name -> classes.add(name.replaceFirst("\\.class$", "")));
        }
        List<String> lines = new ArrayList<>(classes);
        lines.sort(Comparator.comparing(line -> line.startsWith("@")));
        Files.write(work.resolve("classes.txt"), lines);

        List<String> dump = new ArrayList<>(List.of(java, "-Xshare:dump", "-XX:SharedClassListFile=classes.txt"));
        // Only G1 archives objects too; the heap is large enough that it never collects.
        dump.addAll(List.of("-XX:+UseG1GC", "-Xms512m", "-Xmx512m", "-Xmn256m", "-XX:-UsePerfData"));
        dump.addAll(Launchers.ownOptions(plan));
        dump.addAll(List.of("--module", Launchers.MAIN));
        Child.run("Making the class data archive, which --no-cds leaves out,", work, dump);
    }

    /** What a run that fails has loaded is still of use: this machine may lack what a backend needs. */
    private static List<String> trial(Plan plan, String java, Path work) throws IOException {
        boolean simulates = plan.plugins().stream().anyMatch(id -> id.startsWith("physics."));
        Files.writeString(
                work.resolve("trial.json"),
                Resources.text("trial.json")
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
                        "-XX:ActiveProcessorCount=2",
                        "-XX:-UsePerfData",
                        "-Duser.language=en",
                        "-Duser.country=US",
                        Launchers.PHYSX_FROM_FILE,
                        "--limit-modules=" + modules,
                        "--add-modules=" + modules,
                        "--module",
                        Launchers.MAIN,
                        "run",
                        "trial.json",
                        "--frames",
                        "3",
                        "--state",
                        "state.json"));
        return Files.readAllLines(work.resolve("loaded.txt"), StandardCharsets.ISO_8859_1).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.replaceFirst(" id: \\d+.*", ""))
                .toList();
    }
}
