package dev.detent.cli.link.image;

import dev.detent.cli.link.plan.InstalledJdk;
import dev.detent.cli.link.plan.LinkPlan;
import dev.detent.plugin.Data;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Checks that a JVM accepts a manifest's JVM options, and writes them as an argument file. The options are meant for
 * another machine, so the check must not start an agent, open a port or a log, or fill the memory here. A JVM therefore
 * only parses the whole list, and is started with just the options that are known to be harmless.
 */
final class ManifestJvmOptions {
    /**
     * The options that can decide whether a scene loads. Properties of the JDK and of the bindings are left out, since
     * they name things on another machine.
     */
    private static final Pattern FOR_SCENES = Pattern.compile("-Xmx.*|-Xss.*|--add-.*|--enable-preview"
            + "|-[ed]a(:.*)?|-(en|dis)ableassertions.*|-D(?!java\\.|jdk\\.|com\\.sun\\.|org\\.lwjgl\\.|physxjni\\.).*");

    /** Those, and the heap sizes: each can be valid by itself and still contradict another. */
    private static final Pattern SIZES = Pattern.compile(FOR_SCENES + "|-Xm[sn].*");

    private static final Pattern COLLECTORS = Pattern.compile("-XX:[+-]Use\\w+GC");
    private static final Pattern UNLOCKING = Pattern.compile("-XX:[+-](Unlock\\w+|IgnoreUnrecognizedVMOptions)");

    private static final Pattern READS_FILE = Pattern.compile("-XX:(Flags|VMOptionsFile)=.*|-Xloggc:.*");
    private static final Pattern MAC_ONLY = Pattern.compile("-XstartOnFirstThread|-Xdock:.*");
    private static final Pattern FLAG = Pattern.compile("-XX:[+-]?(\\w+).*");
    private static final Pattern LACK_OF_MEMORY = Pattern.compile("insufficient memory|Could not reserve");

    private ManifestJvmOptions() {}

    /** The lines of an argument file. */
    static String asFile(List<Data> options) {
        return options.stream()
                .map(option -> '"' + option.asString().replaceAll("[\\\\\"]", "\\\\$0") + "\"\n")
                .collect(Collectors.joining());
    }

    /** The argument that gives a JVM, started in a folder, the options that bear on loading a scene. */
    static String forLoadingScenes(LinkPlan plan, Path folder) throws IOException {
        return writeArgumentFile(matching(plan.manifest().jvmOptions(), FOR_SCENES), folder);
    }

    /**
     * Throws at the first option that the image's JVM would refuse.
     *
     * @param java starts a JVM of {@code jdk} in the folder
     */
    static void check(LinkPlan plan, InstalledJdk jdk, List<String> java, Path folder) throws IOException {
        if (plan.jdk().platform().isWindows()) {
            plan.manifest().jvmOptions().forEach(ManifestJvmOptions::checkCharacters);
        }
        List<Data> options = new ArrayList<>();
        for (Data option : plan.runsHere() ? plan.manifest().jvmOptions() : knownOnBothPlatforms(plan, jdk)) {
            if (!READS_FILE.matcher(option.asString()).matches()) {
                // A log's file is opened as its option is parsed.
                options.add(Data.of(option.asString().replaceFirst("^(-Xlog:[^:]*):.*", "$1"))
                        .at(option.location()));
            }
        }
        // The JVM prints this version and ends as soon as it has parsed the options before it.
        requireAccepted(options, java, "-Xinternalversion", folder);
        for (List<Data> start : trialStarts(options)) {
            requireAccepted(start, java, "-version", folder);
        }
    }

    /**
     * The sets of options to start a JVM with. Sizes and collectors are tried apart, since ZGC would take all the
     * memory of {@code -Xms} at once.
     */
    static List<List<Data>> trialStarts(List<Data> options) {
        return Stream.of(SIZES, COLLECTORS)
                .filter(kind -> !matching(options, kind).isEmpty())
                .map(kind -> matching(options, Pattern.compile(kind + "|" + UNLOCKING)))
                .toList();
    }

    private static void checkCharacters(Data option) {
        if (!option.asString().matches("\\p{ASCII}*")) {
            throw option.error("Java on Windows reads its options in each machine's own code page, and would garble "
                    + option + "; keep to ASCII here, or give the value in a scene's settings");
        }
    }

    /**
     * The options that this machine's JVM knows too; throws if the image's JVM lacks one. A JVM for another platform
     * cannot be run, so this searches its library for each flag's name.
     */
    private static List<Data> knownOnBothPlatforms(LinkPlan plan, InstalledJdk host) throws IOException {
        List<Data> options = plan.manifest().jvmOptions();
        if (options.isEmpty()) {
            return options;
        }
        String theirs = Files.readString(plan.jdk().jvmLibrary(), StandardCharsets.ISO_8859_1);
        String ours = Files.readString(host.jvmLibrary(), StandardCharsets.ISO_8859_1);
        boolean lenient = options.contains(Data.of("-XX:+IgnoreUnrecognizedVMOptions"));
        List<Data> shared = new ArrayList<>();
        for (Data option : options) {
            Matcher flag = FLAG.matcher(option.asString());
            boolean macOnly = MAC_ONLY.matcher(option.asString()).matches();
            boolean known = macOnly ? plan.jdk().platform().isMac() : !flag.matches() || hasFlag(theirs, flag.group(1));
            if (!known && !lenient) {
                throw option.error("the JVM for " + plan.jdk().platform() + " has no option " + option);
            }
            if (!macOnly && (!flag.matches() || hasFlag(ours, flag.group(1)))) {
                shared.add(option);
            }
        }
        return shared;
    }

    /**
     * Whether a JVM's library holds a flag's name. A linker may store a name as the end of a longer one, so any prefix
     * counts, except that of the function JVM_IsUseContainerSupport, which every JVM has.
     */
    private static boolean hasFlag(String library, String flag) {
        return Pattern.compile(flag + "\0(?<!JVM_Is" + flag + "\0)|-XX:" + flag + "=")
                .matcher(library)
                .find();
    }

    /** If the JVM refuses the options, finds the first one at fault by bisection, and throws. */
    private static void requireAccepted(List<Data> options, List<String> java, String action, Path folder)
            throws IOException {
        if (options.isEmpty() || isAccepted(options, java, action, folder)) {
            return;
        }
        String reason = JdkProcess.lastLines(folder);
        int taken = 0;
        int refused = options.size();
        while (refused - taken > 1) {
            int middle = (taken + refused) / 2;
            if (isAccepted(options.subList(0, middle), java, action, folder)) {
                taken = middle;
            } else {
                refused = middle;
                reason = JdkProcess.lastLines(folder);
            }
        }
        throw options.get(taken).error("the image's JVM would not start with " + options.get(taken) + ":\n  " + reason);
    }

    private static boolean isAccepted(List<Data> options, List<String> java, String action, Path folder)
            throws IOException {
        List<String> command = new ArrayList<>(java);
        command.addAll(List.of(writeArgumentFile(options, folder), action));
        return JdkProcess.tryRun(folder, command) == 0
                || LACK_OF_MEMORY.matcher(JdkProcess.lastLines(folder)).find();
    }

    private static String writeArgumentFile(List<Data> options, Path folder) throws IOException {
        RuntimeImageFiles.writeText(folder.resolve("jvm.options"), asFile(options));
        return "@jvm.options";
    }

    private static List<Data> matching(List<Data> options, Pattern pattern) {
        return options.stream()
                .filter(option -> pattern.matcher(option.asString()).matches())
                .toList();
    }
}
