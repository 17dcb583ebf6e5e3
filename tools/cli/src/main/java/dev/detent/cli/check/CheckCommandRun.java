package dev.detent.cli.check;

import dev.detent.architecture.CheckReport;
import dev.detent.architecture.PluginCheck;
import dev.detent.architecture.Severity;
import dev.detent.launcher.output.OutputFile;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.host.PluginCatalog;
import dev.detent.plugin.host.PluginInfo;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One run of {@code detent check}. It is separate from {@link CheckCommand}, because every command loads that class,
 * even when ArchUnit is not on the module path. The report file is written only if every input could be read.
 */
record CheckCommandRun(CheckCommand command) {
    int run(PrintWriter out) {
        PluginCheck check = configured();
        List<Path> jars = expanded(command.jars);
        Optional<OutputFile> xml = Optional.ofNullable(command.junit).map(CheckCommandRun::reportFile);
        CheckReport report;
        try {
            report = check.check(jars.toArray(Path[]::new));
        } catch (UncheckedIOException e) {
            throw new InputException(Location.nowhere(), String.valueOf(e.getMessage()), e);
        }
        jars.forEach(PluginCatalog::checkDescriptor);
        report.toString().lines().forEach(out::println);
        xml.ifPresent(file -> file.write(report::writeJUnitXml));
        return report.passed() ? 0 : 1;
    }

    private PluginCheck configured() {
        PluginCheck check = command.rules == null ? PluginCheck.standard() : RulesFileReader.read(command.rules);
        check = set(set(check, "--error", command.errors, Severity.ERROR), "--off", command.off, Severity.OFF);
        for (Path neighbour : expanded(command.neighbours)) {
            check = check.beside(neighbour);
        }
        return command.strict ? check.strict() : check;
    }

    private static PluginCheck set(PluginCheck check, String flag, List<String> ids, Severity severity) {
        PluginCheck changed = check;
        for (String id : ids) {
            changed = changed.with(RulesFileReader.rule(Data.of(id).at(Location.named(flag))), severity);
        }
        return changed;
    }

    /** Refuses a report name that looks like an input, as in {@code --junit *.jar}, which would overwrite it. */
    private static OutputFile reportFile(Path path) {
        if (path.toString().matches("(?is).*\\.(jar|json|class)")) {
            throw new InputException(Location.named("--junit " + path), "the report is XML; name an .xml file");
        }
        return OutputFile.checked("--junit", path);
    }

    /** Replaces a folder of plugins with the plugins that {@code run --plugins} finds in it, without libraries. */
    private static List<Path> expanded(List<Path> paths) {
        List<Path> all = new ArrayList<>();
        for (Path path : paths) {
            List<Path> found = Files.isDirectory(path) ? pluginsIn(path) : List.of();
            all.addAll(found.isEmpty() ? List.of(path) : found);
        }
        return all;
    }

    private static List<Path> pluginsIn(Path folder) {
        try (PluginCatalog catalog = new PluginCatalog(List.of(folder), Map.of())) {
            return catalog.plugins().stream()
                    .map(PluginInfo::source)
                    .filter(source -> source.startsWith(folder.toString()))
                    .map(Path::of)
                    .filter(source -> source.startsWith(folder))
                    .sorted()
                    .toList();
        }
    }
}
