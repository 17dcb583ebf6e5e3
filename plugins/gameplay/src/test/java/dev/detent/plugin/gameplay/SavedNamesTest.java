package dev.detent.plugin.gameplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Saves name these classes and fields, so a change here needs a migration for every save that has been released. */
class SavedNamesTest {
    @Test
    void theStateKeepsItsNames() {
        assertThat(Stream.of(
                                FlyCamera.class,
                                FollowCamera.class,
                                Lifetime.class,
                                Pickup.class,
                                PlayerControls.class,
                                ShuttleMover.class,
                                Spawner.class,
                                Spin.class,
                                Spin.SpinRate.class)
                        .map(type -> type.getSimpleName()
                                + Stream.of(type.getDeclaredFields())
                                        .filter(field ->
                                                (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
                                        .map(Field::getName)
                                        .sorted()
                                        .toList()))
                .containsExactly(
                        "FlyCamera[]",
                        "FollowCamera[drawn, drawnByTick, followed, followedInFrame]",
                        "Lifetime[remainingNanos]",
                        "Pickup[]",
                        "PlayerControls[character, steering]",
                        "ShuttleMover[elapsedNanos, home, parent, progress]",
                        "Spawner[spawned]",
                        "Spin[actor, rate]",
                        "SpinRate[]");
    }
}
