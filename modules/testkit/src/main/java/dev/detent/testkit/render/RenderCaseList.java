package dev.detent.testkit.render;

import dev.detent.render.RenderCapability;
import java.util.List;
import java.util.function.Consumer;

/** A view of a suite's list of cases. Each case that is added through it needs the same capabilities. */
record RenderCaseList(List<RenderCase> list, List<RenderCapability> needs) {
    RenderCaseList needing(RenderCapability... capabilities) {
        return new RenderCaseList(list, List.of(capabilities));
    }

    void add(String rule, Consumer<RenderFixture> test) {
        list.add(new RenderCase(rule, needs, test));
    }
}
