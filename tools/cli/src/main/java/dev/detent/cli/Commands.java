package dev.detent.cli;

import dev.detent.cli.check.CheckCommand;
import dev.detent.cli.link.LinkCommand;
import dev.detent.cli.project.NewCommand;
import dev.detent.cli.project.UpdateCommand;
import dev.detent.plugin.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The top-level help, and the commands that picocli parses. */
@Command(
        name = "detent",
        synopsisSubcommandLabel = "COMMAND",
        description = "Runs scenes, writes and checks plugins, and links runtimes. Each command has its own --help.")
final class Commands {
    private static final List<String> NAMES = List.of("run", "inspect", "plugins", "new", "update", "check", "link");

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

    private Commands() {}

    /** A parser for a command line. Reading a command's annotations takes time, so it has only those it may need. */
    static CommandLine parser(List<String> words) {
        // Picocli would otherwise load these packages, and look for Groovy, at every start.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        Commands top = new Commands();
        CommandLine commands = new CommandLine(top);
        for (String name : !words.isEmpty() && NAMES.contains(words.get(0)) ? words.subList(0, 1) : NAMES) {
            commands.addSubcommand(name, command(name));
        }
        commands.getCommandSpec().versionProvider(new Version());
        return commands.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler(top::report);
    }

    private static Object command(String name) {
        return switch (name) {
            case "plugins" -> new PluginsCommand();
            case "new" -> new NewCommand();
            case "update" -> new UpdateCommand();
            case "check" -> new CheckCommand();
            case "link" -> new LinkCommand();
            case "inspect" -> launcherCommand("Prints a scene's plan: which function runs where, and why.");
            default -> launcherCommand("Runs a scene, and prints a summary.");
        };
    }

    /** The launcher parses it; picocli only lists it. */
    private static CommandSpec launcherCommand(String description) {
        CommandSpec command = CommandSpec.create();
        command.usageMessage().description(description);
        return command;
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
