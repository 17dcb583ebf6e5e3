package {{package}};

import dev.detent.architecture.PluginCheck;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** The same as {@code detent check --strict}. */
    @Test
    void thePluginKeepsTheRules() {
        PluginCheck.standard().strict().check(Path.of("target/classes")).assertPassed();
    }
}
