package dev.detent.cli.check;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code detent check}. */
@Command(
        name = "check",
        description = "Holds plugin jars to the architecture rules.",
        footer = "%nExit codes: 0 no error was found; 1 one was; 2 bad usage or bad input.")
public final class CheckCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "JAR", description = "A jar, a folder of classes or a folder of plugins.")
    List<Path> jars = new ArrayList<>();

    @Option(names = "--strict", description = "Make every warning an error, but for inexact-joml and unsavable-state.")
    boolean strict;

    @Option(names = "--error", paramLabel = "RULE", split = ",", description = "Make one rule an error; repeatable.")
    List<String> errors = new ArrayList<>();

    @Option(names = "--off", paramLabel = "RULE", split = ",", description = "Leave one rule out; repeatable.")
    List<String> off = new ArrayList<>();

    @Option(names = "--rules", paramLabel = "FILE.json", description = "Your own layers, severities and exemptions.")
    @Nullable
    Path rules;

    @Option(names = "--junit", paramLabel = "FILE.xml", description = "Also write the report as JUnit XML.")
    @Nullable
    Path junit;

    @Option(
            names = "--plugins",
            paramLabel = "PATH",
            description = "Plugins that are not checked, but whose exports must be respected; repeatable.")
    List<Path> neighbours = new ArrayList<>();

    @Spec
    @Nullable
    CommandSpec spec;

    @Override
    public Integer call() {
        return new CheckCommandRun(this).run(requireNonNull(spec).commandLine().getOut());
    }
}
