package dev.detent.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.engine.Engine;
import dev.detent.engine.GameSnapshot;
import dev.detent.plugin.BackendChoice;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which backend a scene gets, and what a snapshot says if that one cannot restore. */
class BackendChoiceTest {
    private record OtherBackend(String id, Optional<String> whyUnavailable, Set<PhysicsCapability> capabilities)
            implements PhysicsBackend {
        @Override
        public Simulation open(SimulationSettings settings) {
            return new RecordingBackend().open(settings);
        }
    }

    @Test
    void theFirstOfAListThatIsInstalledAndAvailableIsUsed() {
        try (EngineFixture game = start(builder(), "['missing', 'foreign', 'recording', 'exact']")) {
            BackendChoice<PhysicsBackend> choice = game.physics().backend().orElseThrow();

            assertThat(choice.backend().id()).isEqualTo("recording");
            assertThat(choice.passedOver()).containsOnlyKeys("foreign");
            assertThat(game.warnings)
                    .satisfiesExactly(
                            first -> assertThat(first).contains("s.json:2:", "no physics backend \"missing\""),
                            second -> assertThat(second).contains("\"foreign\" is unavailable", "no build"));
        }
    }

    @Test
    void theSettingOverridesAList() {
        try (EngineFixture game = start(builder().setting("physics", "backend", Data.of("exact")), "['recording']")) {
            assertThat(game.physics().backend().orElseThrow().backend().id()).isEqualTo("exact");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            []                     | at least one physics backend
            ['recordin', 'other']  | unknown physics backend "recordin"
            ['recording', 3]       | a string
            ['missing', 'foreign'] | no physics backend is available
            """)
    void aListWithNothingToUseIsRefusedAtItsPlace(String list, String message) {
        assertThatThrownBy(() -> start(builder(), list))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("s.json:2:", message);
    }

    @Test
    void aSnapshotIsRefusedWithTheNamesOfTheBackendsThatRestoreExactly() {
        try (EngineFixture game = start(builder(), "'recording'")) {
            assertThatThrownBy(game.engine::snapshot)
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContainingAll("\"recording\" cannot restore", "choose \"exact\"", "--physics exact");
        }
    }

    @Test
    void aSceneThatHasStartedNoBackendNeedsNoExactRestore() {
        try (EngineFixture game = new EngineFixture("'actors': []")) {
            GameSnapshot snapshot = game.engine.snapshot();
            game.physics().setGravity(new Vector3f());
            game.physics().body(BodySpec.of(new Shape.Sphere(1)));
            RecordingBackend started = game.backend();

            game.engine.restore(snapshot);

            assertThat(game.physics().gravity(new Vector3f()).y).isEqualTo(-9.81f);
            assertThat(game.physics().backend()).isEmpty();
            assertThat(started.closed).isTrue();
        }
    }

    private static Engine.Builder builder() {
        return Engine.builder()
                .workers(0)
                .provider(PhysicsBackend.class, new OtherBackend("foreign", Optional.of("no build"), Set.of()))
                .provider(
                        PhysicsBackend.class,
                        new OtherBackend("exact", Optional.empty(), Set.of(PhysicsCapability.EXACT_RESTORE)));
    }

    private static EngineFixture start(Engine.Builder builder, String backend) {
        return new EngineFixture(
                builder,
                "'physics': {'backend': " + backend + "}, 'actors': [" + EngineFixture.actor("ball", "", "'mass': 1")
                        + "]");
    }
}
