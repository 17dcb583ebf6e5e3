package dev.detent.tick.scheduler;

import dev.detent.tick.api.snapshot.ClassCopier;
import dev.detent.tick.api.snapshot.CopyRules;
import dev.detent.tick.api.snapshot.StandardCopiers;
import dev.detent.tick.api.state.SchedulerOwned;
import dev.detent.tick.scheduler.call.GameThreadGuard;
import java.util.List;

/** Has a snapshot of a scheduler that works alone copy its own objects, and none of the functions'. */
record SchedulerCopyRules(GameThreadGuard scheduler) implements CopyRules {
    @Override
    public List<ClassCopier> copiersOf(Class<?> type) {
        if (type.isArray()) {
            return List.of(StandardCopiers.ofArray(type));
        }
        if (StandardCopiers.isCollectionOrMap(type) && type.getModule() == Object.class.getModule()) {
            return List.of(StandardCopiers.ofElements(type));
        }
        return StandardCopiers.ofSdkClass(type, field -> field.setAccessible(true));
    }

    @Override
    public boolean includes(Object object) {
        return !(object instanceof SchedulerOwned owned) || owned.isStateOf(scheduler);
    }
}
