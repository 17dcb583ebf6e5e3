package dev.detent.cli;

import static dev.detent.cli.Outcome.ROOT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The manual's prose names only types and members that exist. */
class ManualNamesTest {
    private static final Pattern FENCE = Pattern.compile("(?ms)^ *```.*?^ *```");
    private static final Pattern CODE = Pattern.compile("`([^`]+)`");
    private static final Pattern UNREAL_COLUMN = Pattern.compile("(?m)^\\|[^|]*");

    /** Names that belong to other products, and that the project's code does not use. */
    private static final Set<String> FOREIGN = Set.of("startTime", "VkSurfaceKHR");

    private static ProjectNames names;

    @BeforeAll
    static void index() throws IOException {
        names = new ProjectNames();
    }

    @Test
    void everyNameInTheProseExists() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(
                ROOT.resolve("README.md"),
                ROOT.resolve("CHANGELOG.md"),
                ROOT.resolve("examples/lantern/README.md"),
                ROOT.resolve("examples/courier/README.md")));
        try (Stream<Path> manual = Files.list(ROOT.resolve("sdk-docs"))) {
            manual.filter(Files::isRegularFile).forEach(pages::add);
        }
        List<String> unknown = new ArrayList<>();
        for (Path page : pages) {
            String text = Files.readString(page);
            if (page.endsWith("from-unreal.md")) {
                text = UNREAL_COLUMN.matcher(text).replaceAll("");
            }
            List<String> samples =
                    FENCE.matcher(text).results().map(MatchResult::group).toList();
            CODE.matcher(FENCE.matcher(text).replaceAll(""))
                    .results()
                    .map(code -> code.group(1).replaceAll("\\s+", " "))
                    .filter(code -> !FOREIGN.contains(code) && !names.exists(code, samples))
                    .forEach(code -> unknown.add(page.getFileName() + ": " + code));
        }
        assertThat(unknown).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "engine.frame(deltaNanos)",
                "engine.frame",
                "Engine.frame",
                "Engine.Builder.runFrame",
                "TickHandle.placement().setInterval(x)",
                "dev.detent.world.Engine",
                "TickScheduller",
                "setTimeDilatation"
            })
    void aWrongNameIsCaught(String code) {
        assertThat(names.exists(code, List.of())).isFalse();
    }
}
