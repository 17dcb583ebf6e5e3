package dev.detent.testkit.render;

import dev.detent.render.RenderCapability;
import java.util.List;
import java.util.function.Consumer;

/** One test case of the render kit: the rule that it checks, and the capabilities that a backend needs for it. */
public record RenderCase(String name, List<RenderCapability> needs, Consumer<RenderFixture> test) {
    /** Runs the test. A failure names the rule, since some test runners show only its number. */
    public void check(RenderFixture fixture) {
        try {
            test.accept(fixture);
        } catch (AssertionError e) {
            throw new AssertionError("Not true: " + name + ". " + e.getMessage(), e);
        } catch (RuntimeException e) {
            throw new AssertionError("Not true: " + name + ". It threw " + e, e);
        }
    }

    static void expect(boolean holds, String otherwise) {
        if (!holds) {
            throw new AssertionError(otherwise);
        }
    }
}
