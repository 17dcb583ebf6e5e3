package dev.detent.tick.scheduler.call;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("jdk")
class PerClassTickLoopTest {
    @Test
    void onlyAClassWithManyFunctionsGetsALoopOfItsOwn() {
        ClassValue<PerClassTickLoop> loops = PerClassTickLoop.byClass();

        loops.get(String.class).countFunction();
        IntStream.range(0, 100).forEach(i -> loops.get(Long.class).countFunction());
        IntStream.range(0, 100).forEach(i -> loops.get(Byte.class).countFunction());

        assertThat(loops.get(String.class).loop()).isExactlyInstanceOf(TickLoopTemplate.class);
        assertThat(loops.get(Long.class).loop().getClass())
                .matches(Class::isHidden)
                .isNotEqualTo(loops.get(Byte.class).loop().getClass());
    }
}
