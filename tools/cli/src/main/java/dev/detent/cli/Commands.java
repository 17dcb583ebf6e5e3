package dev.detent.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** The top-level help, and the commands that picocli parses. */
@Command(
        name = "detent",
        mixinStandardHelpOptions = true,
        synopsisSubcommandLabel = "COMMAND",
        description = "Runs Detent scenes and lists plugins. Each command has its own --help.")
final class Commands {
    private Commands() {}

    static int execute(String[] args) {
        // Picocli would otherwise load these packages, and look for Groovy, at every start.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        CommandSpec run = CommandSpec.create();
        run.usageMessage().description("Runs a scene, and prints a summary.");
        CommandLine commands = new CommandLine(new Commands())
                .addSubcommand("run", run)
                .addSubcommand(new PluginsCommand())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true);
        commands.getCommandSpec().version("detent " + version());
        return commands.execute(args);
    }

    private static String version() {
        Module module = Commands.class.getModule();
        return module.isNamed() ? module.getDescriptor().rawVersion().orElse("unknown") : "unknown";
    }
}
