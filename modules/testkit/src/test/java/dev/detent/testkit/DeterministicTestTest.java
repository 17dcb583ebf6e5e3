package dev.detent.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectIteration;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import com.example.fixtures.FieldSamples;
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
                .containsPattern("^In frame [5-9], actor \"the \"chaser\"\" differs with --workers 0 --shuffle 1\\.")
                .contains("field:     position", "\"rules/test/flight\"", "\"rules/test/chase\"", "prerequisite");
    }

    @Test
    void aResultThatDependsOnTheWorkersIsNamedToo() {
        assertThat(run(sample("threadBound")).get("--workers 2"))
                .startsWith("In frame 3, actor \"prey\" differs with --workers 2.")
                .contains("this run:  (nothing)", "defer");
    }

    @Test
    void anUnsavedFieldIsComparedOnlyWithAllState() {
        assertThat(run(selectMethod(FieldSamples.class, "savedState")).values()).containsExactly("passed", "passed");
        assertThat(run(selectMethod(FieldSamples.class, "sound")).values()).containsOnly("passed");
        assertNamesTheMeters(selectMethod(FieldSamples.class, "allState"), "In frame ");
    }

    @Test
    void aRollbackFindsATransientFieldThatCarriesStateAndLogsEachTickOnce() {
        String rollback = "a rollback in every frame";

        assertThat(run(selectMethod(FieldSamples.class, "rolledBack"))).containsEntry(rollback, "passed");
        assertThat(run(selectMethod(FieldSamples.class, "transientState")).get(rollback))
                .contains("In frame 1", "weight of component", "transient: wolf/hunger: meals", "afterRestore");
        assertThat(run(selectMethod(FieldSamples.class, "notCopyable")).get(rollback))
                .contains("cannot roll back", "SplittableRandom");
    }

    @Test
    void aDifferenceIsTracedInANestedClassWithSeveralEngines() {
        assertNamesTheMeters(selectMethod(FieldSamples.Inner.class, "inASecondEngine"), " of engine 2");
    }

    @Test
    void aDifferenceIsTracedWhenOneCallRunsSeveralFrames() {
        assertNamesTheMeters(selectMethod(FieldSamples.Inner.class, "severalFramesAtOnce"), "In frame ");
    }

    private static void assertNamesTheMeters(DiscoverySelector test, String when) {
        assertThat(run(test).get("--workers 0 --shuffle 1"))
                .contains(when, "actor \"copy\" differs", "reading of component \"meter\"")
                .contains("\"copy/meter\"", "\"clock/meter\"", "prerequisite");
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
