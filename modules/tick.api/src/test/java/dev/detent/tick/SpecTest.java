package dev.detent.tick;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpecTest {
    private static final TickSpec BASE = TickSpec.in(TickGroup.PRE_PHYSICS).memberOf("a");

    @Test
    void aSpecNeverChangesAndItsSetsAddUp() {
        TickSpec derived = BASE.memberOf("b").named("n").anyThread();

        assertThat(derived.sets()).containsExactly("a", "b");
        assertThat(BASE.sets()).containsExactly("a");
        assertThat(BASE.name()).isEmpty();
        assertThat(BASE.isAnyThread()).isFalse();
    }

    @Test
    void periodsThatMakeNoSenseAreRefusedWhereTheyAreWritten() {
        List<Runnable> mistakes = List.of(
                () -> BASE.every(ofMillis(-1)),
                () -> BASE.atRate(0),
                () -> BASE.atRate(Integer.MAX_VALUE),
                () -> BASE.everyFrames(0),
                () -> TimerSpec.after(ofMillis(-1)),
                () -> TimerSpec.every(Duration.ZERO),
                () -> TimerSpec.atRate(1).catchingUp(0));

        mistakes.forEach(mistake -> assertThatIllegalArgumentException().isThrownBy(mistake::run));
    }
}
