package dev.detent.state.save;

import dev.detent.world.SaveMigrations;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a game has told {@link SaveMigrations} about its code. Each map has today's thing for an old name.
 *
 * @param classes in the order of their declaration
 */
public record CodeChanges(
        Map<String, Class<?>> classes,
        Map<ConstantName, Enum<?>> constants,
        Map<String, Object> replacedConstants,
        Map<String, Function<List<@Nullable Object>, Object>> lambdas) {
    /** {@code type} is the enum of this build. */
    public record ConstantName(Class<?> type, String name) {}
}
