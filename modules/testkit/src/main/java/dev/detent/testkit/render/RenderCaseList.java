package dev.detent.testkit.render;

import dev.detent.render.RenderCapability;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A view of a suite's list of cases. Each case that is added through it needs the same capabilities. */
record RenderCaseList(List<RenderCase> list, List<RenderCapability> needs) {
    /** A view of the same list whose cases need further capabilities. */
    RenderCaseList needing(RenderCapability... more) {
        Stream<RenderCapability> all = Stream.concat(needs.stream(), Stream.of(more));
        return new RenderCaseList(list, all.toList());
    }

    void add(String rule, Consumer<RenderFixture> test) {
        list.add(new RenderCase(rule, needs, test));
    }
}
