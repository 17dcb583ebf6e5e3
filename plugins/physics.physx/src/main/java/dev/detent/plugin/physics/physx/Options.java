package dev.detent.plugin.physics.physx;

import dev.detent.plugin.Data;
import java.util.List;

/** What a scene can set under {@code physics.options.physx}. */
record Options(Solver solver, int positionIterations, int velocityIterations) {
    enum Solver {
        PGS,
        TGS
    }

    static Options read(Data data) {
        data.allowKeys("the options of physx", List.of("solver", "positionIterations", "velocityIterations"));
        return new Options(
                data.get("solver").or("tgs").asEnum(Solver.class),
                data.get("positionIterations").or(4).asInt(1, 255),
                data.get("velocityIterations").or(1).asInt(0, 255));
    }
}
