package dev.detent.insight.plan;

import dev.detent.json.JsonWriter;
import dev.detent.plugin.Data;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickAmbiguity;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickPlan;
import dev.detent.tick.TickSpec;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Writes a tick plan as JSON, with one function or ambiguity on each line. */
final class PlanJsonWriter {
    /** Writing every function's whole chain of demotions would take space quadratic in the chain's length. */
    private static final int MAX_CHAIN = 8;

    private PlanJsonWriter() {}

    /** With {@code inFull}, each function has its whole chain and its neighbours through sets too. */
    static void write(
            TickPlan plan,
            List<TickPlacement> functions,
            List<TickAmbiguity> ambiguities,
            boolean inFull,
            Appendable out)
            throws IOException {
        out.append("{\"format\": 1, \"frame\": " + plan.frame() + ", \"functions\": [");
        String separator = "\n  ";
        for (TickPlacement function : functions) {
            out.append(separator).append(JsonWriter.line(describe(function, inFull)));
            separator = ",\n  ";
        }
        out.append("\n], \"ambiguities\": [");
        separator = "\n  ";
        for (TickAmbiguity pair : ambiguities) {
            out.append(separator).append(JsonWriter.line(describe(plan, pair)));
            separator = ",\n  ";
        }
        out.append(ambiguities.isEmpty() ? "]}\n" : "\n]}\n");
    }

    private static Data describe(TickPlan plan, TickAmbiguity pair) {
        Data.ObjectBuilder json = Data.object()
                .put("first", Data.of(pair.first().name()))
                .put("second", Data.of(pair.second().name()))
                .put("conflict", Data.of(pair.conflict()));
        AmbiguityWording.sceneReference(plan, pair)
                .ifPresent(name -> json.put(
                        "tick",
                        Data.object().put("after", strings(Stream.of(name))).build()));
        return json.build();
    }

    private static Data describe(TickAccess access) {
        return Data.object()
                .put("reads", classNames(access.readTypes()))
                .put("writes", classNames(access.writtenTypes()))
                .put("writesOwn", classNames(access.ownTypes()))
                .put("readsOwnPose", Data.of(access.isReadingOwnPose()))
                .put("readsPoses", Data.of(access.isReadingPoses()))
                .put("movesOwnActor", Data.of(access.isMovingOwnActor()))
                .put("movesAnyActor", Data.of(access.isMovingAnyActor()))
                .build();
    }

    private static Data describe(TickPlacement function, boolean inFull) {
        TickSpec spec = function.spec();
        List<TickHandle> chain = function.demotedBy();
        Data.ObjectBuilder json = Data.object()
                .put("name", Data.of(spec.name()))
                .put("owner", Data.of(spec.owner()))
                .put("requestedGroup", Data.of(spec.group().name()))
                .put("group", Data.of(function.startGroup().name()))
                .put("endGroup", Data.of(function.endGroup().name()))
                .put("after", names(spec.prerequisites().stream()))
                .put("demotedBy", names(chain.stream().limit(inFull ? chain.size() : MAX_CHAIN)))
                .put("chainLength", Data.of(chain.size()))
                .put("memberOf", strings(spec.sets().stream()))
                .put("afterSet", strings(spec.afterSets().stream()))
                .put("beforeSet", strings(spec.beforeSets().stream()))
                .put("anyThread", Data.of(spec.isAnyThread()))
                .put("parallel", Data.of(PlanWording.isParallel(spec)))
                .put("highPriority", Data.of(function.isHighPriority()))
                .put("clock", Data.of(spec.clock().name()))
                .put("idle", strings(function.idle().stream().map(Enum::name)))
                .put("class", Data.of(PlanWording.classDisplayName(function)))
                .put("level", Data.of(PlanWording.level(function)))
                .put("collection", Data.of(function.collection().name()));
        spec.access().ifPresent(access -> json.put("access", describe(access)));
        if (PlanWording.isTimed(spec)) {
            addPeriod(function, json);
        }
        if (inFull) {
            json.put("prerequisites", names(function.prerequisites().stream()));
            json.put("dependents", names(function.dependents().stream()));
        }
        return json.build();
    }

    private static void addPeriod(TickPlacement function, Data.ObjectBuilder json) {
        TickSpec spec = function.spec();
        if (spec.hertz() > 0) {
            json.put("rate", Data.of(spec.hertz()));
        } else if (spec.frames() > 0) {
            json.put("frames", Data.of(spec.frames()));
        } else {
            json.put("interval", Data.of(spec.interval().toNanos() / 1e9));
        }
        json.put("spread", Data.of(spec.isSpread()));
        function.nanosUntilDue().ifPresent(nanos -> json.put("secondsUntilDue", Data.of(nanos / 1e9)));
        function.framesUntilDue().ifPresent(frames -> json.put("framesUntilDue", Data.of(frames)));
    }

    private static Data names(Stream<TickHandle> functions) {
        return strings(functions.map(TickHandle::name));
    }

    private static Data classNames(List<Class<?>> types) {
        return strings(types.stream().map(Class::getName));
    }

    private static Data strings(Stream<String> strings) {
        return Data.list(strings.map(Data::of).toList());
    }
}
