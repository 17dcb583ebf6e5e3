package dev.detent.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.engine.Engine;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(DetentExtension.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DetentExtensionTest {
    private Engine engine;

    @Test
    void aTestGetsAnEngineAndItsWarnings(Engines engines) {
        engine = engines.start("{\"format\": 1}", builder -> builder.plugin("p", context -> context.warn("mind")));
        assertThat(engines.warnings()).containsExactly("p: mind");
    }

    @AfterAll
    void theEngineIsClosedAfterItsTest() {
        assertThatThrownBy(() -> engine.frame(1)).hasMessageContaining("closed");
    }
}
