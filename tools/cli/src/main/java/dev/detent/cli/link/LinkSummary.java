package dev.detent.cli.link;

import dev.detent.cli.link.plan.LinkPlan;
import dev.detent.cli.link.plan.OutsidePlugin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The summary that {@code link} prints about the image that it made. */
final class LinkSummary {
    private final List<String> lines = new ArrayList<>();

    private LinkSummary() {}

    static List<String> of(LinkPlan plan, Path image, boolean archive) throws IOException {
        LinkSummary summary = new LinkSummary();
        summary.add("image", String.format(Locale.ROOT, "%s (%.1f MB)", image, bytesIn(image) / 1e6));
        summary.add("platform", plan.jdk().platform() + ", Java " + plan.jdk().version());
        summary.add(
                "plugins",
                Stream.concat(plan.plugins().stream(), plan.outside().stream().map(OutsidePlugin::id))
                        .sorted()
                        .collect(Collectors.joining(", ")));
        plan.carried().forEach((plugin, reason) -> summary.add("as jars", plugin.id() + ", since " + reason));
        summary.add("JDK modules", String.join(", ", plan.jdkModules()));
        int files = plan.content().files().size();
        if (files > 0) {
            summary.add("content", files + (files == 1 ? " file" : " files"));
        }
        if (!plan.runsHere()) {
            summary.add(
                    "class data",
                    "none; \"bin/java -Xshare:dump\" on " + plan.jdk().platform() + " adds the JDK's");
        } else if (!archive) {
            summary.add("class data", "none");
        }
        String suffix = plan.jdk().platform().isWindows() ? ".cmd" : "";
        Path bin = image.resolve("bin");
        summary.add(
                "start",
                plan.manifest().scene().isPresent()
                        ? bin.resolve(plan.manifest().name().asString() + suffix)
                                .toString()
                        : bin.resolve("detent" + suffix) + " run SCENE");
        return summary.lines;
    }

    private void add(String label, String text) {
        lines.add(String.format(Locale.ROOT, "%-13s%s", label, text));
    }

    private static long bytesIn(Path image) throws IOException {
        try (Stream<Path> all = Files.walk(image.toRealPath())) {
            return all.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .mapToLong(file -> file.toFile().length())
                    .sum();
        }
    }
}
