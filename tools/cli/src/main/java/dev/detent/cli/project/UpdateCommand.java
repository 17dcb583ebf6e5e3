package dev.detent.cli.project;

import static java.util.Objects.requireNonNull;

import dev.detent.cli.sdk.SdkFiles;
import dev.detent.distribution.FileTrees;
import dev.detent.launcher.output.OutputFile;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code detent update}. The old SDK is deleted last, so that the project still builds if the update is cut short. */
@Command(name = "update", description = "Copies this SDK into a Maven or Gradle project, and sets its version.")
public final class UpdateCommand implements Callable<Integer> {
    private static final List<VersionSetting> PLACES = List.of(
            new VersionSetting("pom.xml", "(<detent\\.version>)([^<]*)(?=</detent\\.version>)"),
            new VersionSetting("gradle.properties", "(?m)^([ \\t]*detentVersion[ \\t]*[=:][ \\t]*)([^\\r\\n]*)"));

    /** Where a build file names the SDK's version. The pattern's groups are the text before it, and the version. */
    private record VersionSetting(String file, String pattern) {}

    @Parameters(paramLabel = "DIR", description = "The project's folder.")
    Path folder = Path.of("");

    @Spec
    @Nullable
    CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        for (VersionSetting place : PLACES) {
            Path file = folder.resolve(place.file());
            // This charset maps every byte to itself, so the rest of the file stays as it is.
            String text = Files.isRegularFile(file) ? Files.readString(file, StandardCharsets.ISO_8859_1) : "";
            Matcher old = Pattern.compile(place.pattern()).matcher(text);
            if (old.find()) {
                update(OutputFile.checked("update", file), old);
                return 0;
            }
        }
        throw new InputException(
                Location.of(folder),
                "this is no project from \"detent new\": it has no pom.xml with <detent.version>, and no"
                        + " gradle.properties with detentVersion");
    }

    private void update(OutputFile target, Matcher old) throws IOException {
        String was = old.group(2).strip();
        SdkFiles sdk = SdkFiles.installed();
        String version = sdk.version();
        Path repository = folder.resolve(ProjectTemplate.SDK_FOLDER);
        try {
            FileTrees.write(repository, FileTrees.read(sdk.repository()));
            target.write(out -> out.write(
                    old.replaceAll("$1" + Matcher.quoteReplacement(version)).getBytes(StandardCharsets.ISO_8859_1)));
            if (!was.equals(version)) {
                remove(SdkFiles.artifactsIn(repository), was);
            }
        } catch (IOException e) {
            throw new IOException(folder + ": the update was cut short: " + ProjectFolderWriter.describe(e), e);
        }
        String change = was.equals(version) ? "already has" : "moved from " + was + " to";
        requireNonNull(spec).commandLine().getOut().println(folder + " " + change + " SDK " + version);
    }

    private static void remove(Path artifacts, String version) throws IOException {
        List<Path> folders;
        try (Stream<Path> all = Files.walk(artifacts, 2)) {
            folders = all.filter(path -> path.getNameCount() == artifacts.getNameCount() + 2)
                    .filter(path -> String.valueOf(path.getFileName()).equals(version))
                    .toList();
        }
        for (Path old : folders) {
            FileTrees.delete(old);
        }
    }
}
