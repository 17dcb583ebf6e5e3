package dev.detent.plugin.physics.physx;

import dev.detent.plugin.Data;
import java.util.List;

/** What a scene can set under {@code physics.options.physx}. */
record PhysxOptions(SolverType solver, int positionIterations, int velocityIterations) {
    enum SolverType {
        PGS,
        TGS
    }

    static PhysxOptions read(Data data) {
        data.allowKeys("the options of physx", List.of("solver", "positionIterations", "velocityIterations"));
        return new PhysxOptions(
                data.get("solver").or("tgs").asEnum(SolverType.class),
                data.get("positionIterations").or(4).asInt(1, 255),
                data.get("velocityIterations").or(1).asInt(0, 255));
    }
}
