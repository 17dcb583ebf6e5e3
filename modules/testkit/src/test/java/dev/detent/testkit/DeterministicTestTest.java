package dev.detent.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectIteration;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineTestKit;

class DeterministicTestTest {

    @Test
    void aSceneWithItsOrderDeclaredPassesUnderEveryPairing() {
        assertThat(run(sample("ordered")))
                .hasSize(12)
                .containsKeys("--workers 0", "--workers 1", "--workers 0 --shuffle 2", "--workers 3 --shuffle 3")
                .allSatisfy((name, outcome) -> assertThat(outcome).isEqualTo("passed"));
    }

    @Test
    void aMissingPrerequisiteIsNamedByItsFirstFrameAndActor() {
        Map<String, String> runs = run(sample("unordered"));

        assertThat(runs).containsEntry("--workers 0", "passed").containsEntry("--workers 1", "passed");
        assertThat(runs.get("--workers 0 --shuffle 1"))
                .containsPattern(
                        "^In frame [5-9], actor \"the \\\\\"chaser\\\\\"\" differs with --workers 0 --shuffle 1\\.")
                .contains("first run: {", "this run:  {", "prerequisite");
    }

    @Test
    void aResultThatDependsOnTheWorkersIsNamedToo() {
        assertThat(run(sample("threadBound")).get("--workers 2"))
                .startsWith("In frame 3, actor \"prey\" differs with --workers 2.")
                .contains("this run:  (no such actor)", "defer");
    }

    @Test
    void aTestThatComparesNothingDoesNotPass() {
        assertThat(run(sample("idle")).get("--workers 0")).contains("ran none");
        assertThat(run(selectIteration(sample("ordered"), 3)).values())
                .singleElement()
                .asString()
                .contains("run the whole test method");
    }

    private static DiscoverySelector sample(String method) {
        return selectMethod(
                SampleRuns.class,
                Arrays.stream(SampleRuns.class.getDeclaredMethods())
                        .filter(candidate -> candidate.getName().equals(method))
                        .findAny()
                        .orElseThrow());
    }

    private static Map<String, String> run(DiscoverySelector test) {
        Map<String, String> outcomes = new LinkedHashMap<>();
        EngineTestKit.engine("junit-jupiter").selectors(test).execute().testEvents().finished().stream()
                .forEach(event -> outcomes.put(
                        event.getTestDescriptor().getDisplayName(),
                        event.getRequiredPayload(TestExecutionResult.class)
                                .getThrowable()
                                .map(Throwable::getMessage)
                                .orElse("passed")));
        return outcomes;
    }
}
