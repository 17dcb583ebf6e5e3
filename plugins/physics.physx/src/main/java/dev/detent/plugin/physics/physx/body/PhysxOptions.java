package dev.detent.plugin.physics.physx.body;

import dev.detent.plugin.Data;
import java.util.List;

/** What a scene can set under {@code physics.options.physx}. */
public record PhysxOptions(SolverType solver, int positionIterations, int velocityIterations) {
    /** PhysX's solvers: projected Gauss-Seidel, and temporal Gauss-Seidel. */
    public enum SolverType {
        PGS,
        TGS
    }

    public static PhysxOptions read(Data data) {
        data.allowKeys("the options of physx", List.of("solver", "positionIterations", "velocityIterations"));
        return new PhysxOptions(
                data.get("solver").or("tgs").asEnum(SolverType.class),
                data.get("positionIterations").or(4).asInt(1, 255),
                data.get("velocityIterations").or(1).asInt(0, 255));
    }
}
