package dev.detent.cli.link;

import static java.util.Objects.requireNonNull;

import dev.detent.cli.link.image.ImageStagingFolder;
import dev.detent.cli.link.image.ImageStartCheck;
import dev.detent.cli.link.image.RuntimeImageBuilder;
import dev.detent.cli.link.plan.InstalledJdk;
import dev.detent.cli.link.plan.LinkPlan;
import dev.detent.cli.link.plan.RuntimeManifest;
import dev.detent.cli.link.plan.StockModules;
import dev.detent.launcher.output.TerminalDetector;
import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code detent link}: plans a runtime image, checks that it could start, builds it and moves it to the output. */
@Command(name = "link", description = "Builds a runtime that needs no Java, with just the given plugins and backends.")
public final class LinkCommand implements Callable<Integer> {
    @Option(
            names = "--output",
            paramLabel = "DIR",
            required = true,
            description = "A folder that is new, empty or an earlier image.")
    Path output = Path.of("");

    @Option(
            names = "--with",
            paramLabel = "ID",
            split = ",",
            description = "A plugin or backend, such as physx; repeatable.")
    List<String> ids = new ArrayList<>();

    @Option(
            names = "--plugins",
            paramLabel = "PATH",
            description = "Outside plugins to take: a jar or a folder; repeatable.")
    List<Path> plugins = new ArrayList<>();

    @Option(
            names = "--manifest",
            paramLabel = "FILE",
            description = "Describes the runtime; --with and --plugins add to it.")
    @Nullable
    Path manifestFile;

    @Option(
            names = "--jdk",
            paramLabel = "DIR",
            description = "The JDK to link, which may be another platform's (default: the running one).")
    @Nullable
    Path jdkFolder;

    @Option(
            names = "--no-cds",
            description = "Leave out the class data archive: a smaller image that starts more slowly.")
    boolean noArchive;

    @Option(
            names = "--no-check",
            description = "Do not try the manifest's scenes and JVM options; no outside plugin's code then runs.")
    boolean noCheck;

    @Spec
    @Nullable
    CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        RuntimeManifest manifest = (manifestFile == null ? RuntimeManifest.empty() : RuntimeManifest.read(manifestFile))
                .plus(from("--with", ids), from("--plugins", plugins));
        InstalledJdk host = InstalledJdk.running();
        InstalledJdk jdk = jdkFolder == null ? host : InstalledJdk.at(jdkFolder);
        StockModules stock = StockModules.installed(jdk.platform());
        LinkPlan plan = LinkPlan.of(manifest, stock, jdk, host);
        boolean archive = plan.runsHere() && !noArchive;

        PrintWriter out = requireNonNull(spec).commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        Optional<PrintWriter> terminal = TerminalDetector.forProgress(out, err);
        Consumer<String> progress = step -> terminal.ifPresent(writer -> writer.println(step));
        try (ImageStagingFolder staging = new ImageStagingFolder(output)) {
            if (!noCheck) {
                progress.accept("checking the manifest");
                StockModules ofHost = plan.runsHere() ? stock : StockModules.installed(host.platform());
                ImageStartCheck.run(plan, ofHost, staging.work(), warning -> err.println("warning: " + warning));
            }
            RuntimeImageBuilder.build(plan, staging, archive, progress);
            staging.publish();
        }
        LinkSummary.of(plan, output, archive).forEach(out::println);
        return 0;
    }

    private static List<Data> from(String flag, List<?> values) {
        return values.stream()
                .map(value -> Data.of(value.toString()).at(Location.named(flag)))
                .toList();
    }
}
