package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.fixture.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualSamplesTest {
    private static final Pattern SAMPLE = Pattern.compile("(?ms)^```java\\R(.*?)^```");
    private static final Pattern PUBLIC_TYPE =
            Pattern.compile("(?m)^public (?:\\w+ )*?(?:class|interface|record|enum) (\\w+)");

    /** A link to a file and a colon, and then that file's text, or a part of it, in a fence. */
    private static final Pattern QUOTE =
            Pattern.compile("(?ms)]\\(\\.\\./(examples/[^)]+)\\):\\R\\R```\\w+\\R(.*?)^```");

    @Test
    void whatTheManualQuotesOfTheSampleProjectsIsTheirText() throws IOException {
        List<String> quoted = new ArrayList<>();
        for (String page : List.of("embedding.md", "scheduler.md")) {
            Matcher quote = QUOTE.matcher(Files.readString(Outcome.ROOT.resolve("sdk-docs/" + page)));
            while (quote.find()) {
                String text = Files.readString(Outcome.ROOT.resolve(quote.group(1)));
                if (quote.group(1).endsWith("pom.xml")) {
                    assertThat(text).contains(quote.group(2));
                } else {
                    assertThat(text).isEqualTo(quote.group(2));
                }
                quoted.add(Path.of(quote.group(1)).toFile().getName());
            }
        }
        assertThat(quoted).contains("pom.xml", "Embed.java", "OwnLoop.java", "build.gradle", "MatchTimer.java");
    }

    @Test
    void everyJavaSampleCompiles(@TempDir Path folder) throws IOException {
        List<Path> pages;
        try (Stream<Path> manual = Files.list(Outcome.ROOT.resolve("sdk-docs"));
                Stream<Path> top = Files.list(Outcome.ROOT)) {
            pages = Stream.concat(top, manual)
                    .filter(page -> page.toString().endsWith(".md"))
                    .toList();
        }
        int samples = 0;
        for (Path page : pages) {
            Matcher sample = SAMPLE.matcher(Files.readString(page));
            while (sample.find()) {
                Matcher type = PUBLIC_TYPE.matcher(sample.group(1));
                Path own = Files.createDirectory(folder.resolve(page.getFileName() + "-" + ++samples));
                Path source = own.resolve((type.find() ? type.group(1) : "Sample") + ".java");
                Files.writeString(source, sample.group(1));
                Javac.compile(own, "--class-path", System.getProperty("java.class.path"), source);
            }
        }
        assertThat(samples).isPositive();
    }
}
