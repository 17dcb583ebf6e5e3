package dev.detent.insight.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.insight.profile.Profile;
import dev.detent.insight.profile.ProfileSpan;
import dev.detent.insight.profile.RecordedFrame;
import dev.detent.insight.report.SlowFrameAnalysis.Finding;
import dev.detent.json.JsonReader;
import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HtmlReportTest {
    @Test
    void theSlowestFrameIsBlamedOnWhatGrewOnItsCriticalPath() {
        List<Finding> findings =
                new SlowFrameAnalysis(SampleReports.withHitch("Think"), 16 * SampleReports.MILLI).findings();

        assertThat(findings.get(0))
                .isEqualTo(new Finding(
                        "Frame 30 was the slowest, at 23 ms, mostly because of “Think”.",
                        "That is 20 ms more than a median frame. “Think” (ai, PRE_PHYSICS, on a worker)"
                                + " took 21 ms for 400 calls, against 1 ms for 10 calls.",
                        SampleReports.HITCH));
        assertThat(findings.get(1).headline()).isEqualTo("A median frame took 3 ms, 19% of the budget of 16 ms.");
        assertThat(findings.get(1).text()).doesNotContain("Bystander");
        assertThat(findings.get(2).headline()).isEqualTo("5 ms passed and was not simulated.");
    }

    @Test
    void aSlowBatchWithItsUsualCallsPointsToTimingEachFunction() {
        long end = 90 * SampleReports.MILLI;
        ProfileSpan spin =
                new ProfileSpan(ProfileSpan.Kind.BATCH, "Spin", "gameplay", "", "PRE_PHYSICS", 0, 0, end, 5, 0, 0);
        RecordedFrame slow = new RecordedFrame(20, 0, end, 0, List.of(spin));

        assertThat(new SlowFrameAnalysis(SampleReports.withHitch("Think"), 16 * SampleReports.MILLI).explain(slow))
                .endsWith("The 5 calls of “Spin” were timed together; --time-functions shows which was slow.");
    }

    @Test
    void aSlowStartDoesNotHideALaterHitch() {
        List<RecordedFrame> frames =
                new ArrayList<>(SampleReports.withHitch("Think").frames());
        frames.set(0, new RecordedFrame(1, 0, 90 * SampleReports.MILLI, 0, List.of()));

        List<Finding> findings =
                new SlowFrameAnalysis(SampleReports.profile(frames), 16 * SampleReports.MILLI).findings();

        assertThat(findings.get(0).text()).contains("loading classes");
        assertThat(findings.get(1).headline())
                .startsWith("After the first 4 frames, frame 30 was the slowest, at 23 ms");
        assertThat(new SlowFrameAnalysis(SampleReports.profile(frames.subList(0, 6)), SampleReports.MILLI)
                        .findings()
                        .get(1)
                        .headline())
                .startsWith("After the first frame, ");
    }

    @Test
    void slowWakingIsPutDownToBusyCoresOnce() {
        ProfileSpan wait = new ProfileSpan(ProfileSpan.Kind.WAIT, "waiting", "", "", "", 0, 0, 900, 0, 1, 500);
        ProfileSpan work = new ProfileSpan(ProfileSpan.Kind.BATCH, "Think", "ai", "", "", 1, 400, 500, 1, 0, 1);
        RecordedFrame frame = new RecordedFrame(1, 0, 900, 0, List.of(wait, work));

        assertThat(new SlowFrameAnalysis(SampleReports.profile(List.of(frame)), SampleReports.MILLI).explain(frame))
                .contains("waking a worker", "waking the game thread")
                .containsOnlyOnce("the cores are busy");
    }

    @Test
    void anEvenRunBlamesNothing() {
        Profile even =
                SampleReports.profile(SampleReports.withHitch("Think").frames().subList(0, 20));

        assertThat(new SlowFrameAnalysis(even, 16 * SampleReports.MILLI)
                        .findings()
                        .get(0)
                        .headline())
                .endsWith("which is close to the median.");
    }

    @Test
    void thePageStaysSmallAndItsSumsWholeWhenNoNamesAreAlike() throws IOException {
        int count = Integer.getInteger("detent.report.functions", 5_000);
        List<ProfileSpan> spans = IntStream.range(0, count)
                .mapToObj(i -> new ProfileSpan(
                        ProfileSpan.Kind.BATCH,
                        "unit" + i,
                        "ai",
                        "",
                        "PRE_PHYSICS",
                        0,
                        10L * i,
                        10L * i + 1 + i % 9,
                        1,
                        0,
                        10L * i))
                .toList();
        Profile profile = SampleReports.profile(List.of(new RecordedFrame(1, 0, 10L * count, 0, spans)));

        String page = SampleReports.page("crowd", profile, SampleReports.plan(count, i -> "unit" + i), null);

        assertThat(page.length()).isLessThan(250_000);
        Data data = JsonReader.parse(
                page.lines()
                        .filter(line -> line.contains("id=\"data\""))
                        .findFirst()
                        .orElseThrow()
                        .replaceAll("</?script[^>]*>", ""),
                Location.nowhere());
        assertThat(sum(data.get("frames").items().get(0).get("steps"), "nanos")).isEqualTo(10L * count);
        assertThat(sum(data.get("costs").get("byClass"), "calls")).isEqualTo(count);
        assertThat(sum(data.get("plan").get("functions").get("rows"), "count")).isEqualTo(count);
        assertThat(sum(data.get("plan").get("demotions").get("rows"), "count")).isEqualTo(count - 1);
        assertThat(data.get("plan").get("ambiguities").get("rows").items())
                .map(row -> row.get("second").asString())
                .containsExactly("unit2");
        assertThat(sum(data.get("plan").get("graph").get("nodes"), "count")).isEqualTo(count);
    }

    private static long sum(Data rows, String key) {
        return rows.items().stream().mapToLong(row -> row.get(key).asLong()).sum();
    }
}
