package dev.detent.cli;

import dev.detent.cli.check.CheckCommand;
import dev.detent.cli.link.LinkCommand;
import dev.detent.cli.project.NewCommand;
import dev.detent.cli.project.UpdateCommand;
import dev.detent.cli.schema.SchemaCommand;
import dev.detent.cli.sdk.SdkFiles;
import dev.detent.plugin.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The top-level {@code detent} command, with its help, its subcommands and its reporting of errors. */
@Command(
        name = "detent",
        synopsisSubcommandLabel = "COMMAND",
        description = "Runs scenes, writes and checks plugins, and links runtimes. Each command has its own --help.")
final class DetentCommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    @Option(names = "--verbose", scope = ScopeType.INHERIT, description = "Show the stack trace of every error.")
    boolean verbose;

    private DetentCommand() {}

    /** The parser of all commands. */
    static CommandLine parser() {
        DetentCommand top = new DetentCommand();
        CommandLine parser = new CommandLine(top);
        parser.getCommandSpec().versionProvider(DetentCommand::versionLines);
        return parser.addSubcommand("run", launcherCommand("Runs a scene, and prints a summary."))
                .addSubcommand("inspect", launcherCommand("Prints a scene's plan: which function runs where, and why."))
                .addSubcommand(
                        "verify", launcherCommand("Runs a scene in several ways, and finds where the results part."))
                .addSubcommand(new PluginsCommand())
                .addSubcommand(new ModelCommand())
                .addSubcommand(new SchemaCommand())
                .addSubcommand(new NewCommand())
                .addSubcommand(new UpdateCommand())
                .addSubcommand(new CheckCommand())
                .addSubcommand(new LinkCommand())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler(top::report);
    }

    /** A command that picocli only lists in the help. The launcher parses its flags. */
    private static CommandSpec launcherCommand(String description) {
        CommandSpec command = CommandSpec.create();
        command.usageMessage().description(description);
        return command;
    }

    /** What {@code --version} prints: all that a project's build or a bug report needs to name this SDK. */
    private static String[] versionLines() {
        Module module = DetentCommand.class.getModule();
        List<String> lines = new ArrayList<>();
        lines.add("detent "
                + (module.isNamed() ? module.getDescriptor().rawVersion().orElse("unknown") : "unknown"));
        SdkFiles sdk = SdkFiles.installed();
        try {
            lines.add("Maven version " + sdk.version() + ", in " + sdk.repository());
        } catch (IOException e) {
            lines.add("Maven version unknown: " + e.getMessage());
        }
        lines.add("Java " + Runtime.version() + " on " + System.getProperty("os.name") + " "
                + System.getProperty("os.arch") + ", in " + System.getProperty("java.home"));
        // picocli treats each line as a format string.
        return lines.stream().map(line -> line.replace("%", "%%")).toArray(String[]::new);
    }

    private int report(Exception failure, CommandLine command, ParseResult parsed) {
        boolean explained = failure instanceof InputException
                || failure instanceof IOException
                || failure instanceof UncheckedIOException;
        command.getErr().println(failure.getMessage());
        if (verbose || !explained) {
            failure.printStackTrace(command.getErr());
        }
        return failure instanceof InputException ? 2 : 1;
    }
}
