package dev.detent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SkipReportTest {
    @Test
    void aSkippedTestIsListedWithItsReason(@TempDir Path root) throws Exception {
        Path reports = Files.createDirectories(root.resolve("plugins/gl/target/surefire-reports"));
        Files.writeString(reports.resolve("TEST-a.PictureTest.xml"), """
                <testsuite>
                  <testcase classname="a.PictureTest"><skipped message="Assumption failed: no driver"/></testcase>
                  <testcase classname="a.OtherTest"/>
                </testsuite>""");

        assertThat(SkipReport.classesByReason(root)).isEqualTo(Map.of("no driver", Set.of("PictureTest")));
    }

    @Test
    void aReasonOfSeveralLinesGivesItsFirst(@TempDir Path root) throws Exception {
        Files.writeString(root.resolve("TEST-a.RunIT.xml"), """
                <testsuite><testcase classname="a.RunIT"><skipped>org.opentest4j.TestAbortedException:\s
                Assumption failed: no driver

                    at a.RunIT.run(RunIT.java:1)</skipped></testcase></testsuite>""");

        assertThat(SkipReport.classesByReason(root)).isEqualTo(Map.of("no driver", Set.of("RunIT")));
    }
}
