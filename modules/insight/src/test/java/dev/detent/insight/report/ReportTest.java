package dev.detent.insight.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.insight.profile.Frame;
import dev.detent.insight.profile.Profile;
import dev.detent.insight.profile.Span;
import dev.detent.json.JsonReader;
import dev.detent.plugin.Data;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReportTest {
    @Test
    void theSlowestFrameIsBlamedOnWhatGrewOnItsCriticalPath() {
        List<Finding> findings = new Findings(Runs.withHitch("Think"), 16 * Runs.MILLI).all();

        assertThat(findings.get(0))
                .isEqualTo(new Finding(
                        "Frame 30 was the slowest, at 23 ms, mostly because of “Think”.",
                        "That is 20 ms more than a median frame. “Think” (ai, PRE_PHYSICS, on a worker)"
                                + " took 21 ms for 400 calls, against 1 ms for 10 calls.",
                        Runs.HITCH));
        assertThat(findings.get(1).headline()).isEqualTo("A median frame took 3 ms, 19% of the budget of 16 ms.");
        assertThat(findings.get(1).text()).doesNotContain("Bystander");
        assertThat(findings.get(2).headline()).isEqualTo("5 ms passed and was not simulated.");
    }

    @Test
    void aSlowBatchWithItsUsualCallsPointsToTimingEachFunction() {
        long end = 90 * Runs.MILLI;
        Span spin = new Span(Span.Kind.BATCH, "Spin", "gameplay", "", "PRE_PHYSICS", 0, 0, end, 5, 0, 0);
        Frame slow = new Frame(20, 0, end, 0, List.of(spin));

        assertThat(new Findings(Runs.withHitch("Think"), 16 * Runs.MILLI).explain(slow))
                .endsWith("The 5 calls of “Spin” were timed together; --time-functions shows which was slow.");
    }

    @Test
    void aSlowStartDoesNotHideALaterHitch() {
        List<Frame> frames = new ArrayList<>(Runs.withHitch("Think").frames());
        frames.set(0, new Frame(1, 0, 90 * Runs.MILLI, 0, List.of()));

        List<Finding> findings = new Findings(Runs.profile(frames), 16 * Runs.MILLI).all();

        assertThat(findings.get(0).text()).contains("loading classes");
        assertThat(findings.get(1).headline())
                .startsWith("After the first 4 frames, frame 30 was the slowest, at 23 ms");
        assertThat(new Findings(Runs.profile(frames.subList(0, 6)), Runs.MILLI)
                        .all()
                        .get(1)
                        .headline())
                .startsWith("After the first frame, ");
    }

    @Test
    void slowWakingIsPutDownToBusyCoresOnce() {
        Span wait = new Span(Span.Kind.WAIT, "waiting", "", "", "", 0, 0, 900, 0, 1, 500);
        Span work = new Span(Span.Kind.BATCH, "Think", "ai", "", "", 1, 400, 500, 1, 0, 1);
        Frame frame = new Frame(1, 0, 900, 0, List.of(wait, work));

        assertThat(new Findings(Runs.profile(List.of(frame)), Runs.MILLI).explain(frame))
                .contains("waking a worker", "waking the game thread")
                .containsOnlyOnce("the cores are busy");
    }

    @Test
    void anEvenRunBlamesNothing() {
        Profile even = Runs.profile(Runs.withHitch("Think").frames().subList(0, 20));

        assertThat(new Findings(even, 16 * Runs.MILLI).all().get(0).headline())
                .endsWith("which is close to the median.");
    }

    @Test
    void thePageStaysSmallAndItsSumsWholeWhenNoNameFolds() throws IOException {
        int count = Integer.getInteger("detent.report.functions", 5_000);
        List<Span> spans = IntStream.range(0, count)
                .mapToObj(i -> new Span(
                        Span.Kind.BATCH,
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
        Profile profile = Runs.profile(List.of(new Frame(1, 0, 10L * count, 0, spans)));

        String page = Runs.page("crowd", profile, Runs.plan(count, i -> "unit" + i), null);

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
        assertThat(sum(data.get("plan").get("graph").get("nodes"), "count")).isEqualTo(count);
    }

    private static long sum(Data rows, String key) {
        return rows.items().stream().mapToLong(row -> row.get(key).asLong()).sum();
    }
}
