package dev.detent.plugin.physics.jolt;

import dev.detent.plugin.Data;
import java.util.List;

/** What a scene can set under {@code physics.options.jolt}. */
record JoltOptions(int velocityIterations, int positionIterations, int contacts) {
    static JoltOptions read(Data data) {
        data.allowKeys("the options of jolt", List.of("velocityIterations", "positionIterations", "contacts"));
        // Friction needs the contact's impulse from an earlier iteration, hence at least two.
        return new JoltOptions(
                data.get("velocityIterations").or(10).asInt(2, 255),
                data.get("positionIterations").or(2).asInt(1, 255),
                data.get("contacts").or(32_768).asInt(1024, JoltWorld.MAX_CONTACTS));
    }
}
