package dev.detent.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/** Compiles planted sources against the real SDK, into a folder of their own. */
final class PlantedSources {
    private static final Pattern NAME = Pattern.compile("(?:class|interface) (\\w+)");

    private PlantedSources() {}

    static Path compile(Path folder, String... sources) throws IOException {
        Path classes = Files.createTempDirectory(folder, "classes");
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-cp", System.getProperty("java.class.path"), "-d", classes.toString()));
        for (String source : sources) {
            Matcher name = NAME.matcher(source);
            String file = name.find() ? name.group(1) : "module-info";
            if (source.startsWith("module ")) {
                arguments.addAll(List.of("--add-reads", source.split(" ", -1)[1] + "=ALL-UNNAMED"));
                arguments.addAll(List.of("--module-path", BuiltModules.modulePath()));
            }
            arguments.add(Files.writeString(
                            Files.createTempDirectory(folder, "source").resolve(file + ".java"), source)
                    .toString());
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments.toArray(String[]::new));
        assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();
        return classes;
    }
}
