package dev.detent.scene;

import dev.detent.plugin.Data;
import dev.detent.world.ActorSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** An actor's {@code repeat}: a grid of copies of it. */
record RepeatGrid(int countX, int countY, int countZ, Vector3fc step, Data source) {
    private static final Set<String> KEYS = Set.of("count", "step");

    static RepeatGrid read(Data entry) {
        entry.allowKeys("\"repeat\"", KEYS);
        Data count = entry.get("count");
        if (count.kind() != Data.Kind.LIST || count.items().size() != 3) {
            throw count.expected("a list of 3 whole numbers");
        }
        int[] counts = count.items().stream()
                .mapToInt(item -> item.asInt(1, SceneSizeCheck.MAX_ACTORS))
                .toArray();
        if ((long) counts[0] * counts[1] * counts[2] > SceneSizeCheck.MAX_ACTORS) {
            throw count.error("this repeat makes more than the limit of " + SceneSizeCheck.MAX_ACTORS + " actors");
        }
        Vector3fc step = SceneActorReader.vector(entry.get("step").or(Data.numbers(0, 0, 0)));
        return new RepeatGrid(counts[0], counts[1], counts[2], step, entry);
    }

    int copies() {
        return countX * countY * countZ;
    }

    /** The copies, named {@code name.0} and up, with x running fastest and z slowest. */
    List<ActorSpec> expand(ActorSpec original) {
        List<ActorSpec> copies = new ArrayList<>(copies());
        Data name = original.name();
        Vector3fc start = original.position();
        Vector3f position = new Vector3f();
        for (int i = 0; i < copies(); i++) {
            int x = i % countX;
            int y = i / countX % countY;
            int z = i / countX / countY;
            position.set(start.x() + x * step.x(), start.y() + y * step.y(), start.z() + z * step.z());
            if (!position.isFinite()) {
                throw source.error("this repeat places copies beyond the largest position, 3.4e38");
            }
            copies.add(original.named(Data.of(name.asString() + "." + i).at(name.location()))
                    .at(position));
        }
        return copies;
    }
}
