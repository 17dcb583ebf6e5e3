package dev.detent.cli.link;

import static java.util.Objects.requireNonNull;

import dev.detent.cli.link.image.Image;
import dev.detent.cli.link.image.Staging;
import dev.detent.cli.link.image.StartCheck;
import dev.detent.cli.link.manifest.Manifest;
import dev.detent.cli.link.plan.Jdk;
import dev.detent.cli.link.plan.Plan;
import dev.detent.cli.link.plan.Stock;
import dev.detent.launcher.output.Terminal;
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
        Manifest manifest = (manifestFile == null ? Manifest.empty() : Manifest.read(manifestFile))
                .plus(from("--with", ids), from("--plugins", plugins));
        Jdk host = Jdk.running();
        Jdk jdk = jdkFolder == null ? host : Jdk.at(jdkFolder);
        Stock stock = Stock.installed(jdk.platform());
        Plan plan = Plan.of(manifest, stock, jdk, host);
        boolean archive = plan.runsHere() && !noArchive;

        PrintWriter out = requireNonNull(spec).commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        Optional<PrintWriter> terminal = Terminal.forProgress(out, err);
        Consumer<String> progress = step -> terminal.ifPresent(writer -> writer.println(step));
        try (Staging staging = new Staging(output)) {
            if (!noCheck) {
                progress.accept("checking the manifest");
                Stock ofHost = plan.runsHere() ? stock : Stock.installed(host.platform());
                StartCheck.run(plan, ofHost, staging.work(), warning -> err.println("warning: " + warning));
            }
            Image.build(plan, staging, archive, progress);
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
