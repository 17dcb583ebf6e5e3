import static dev.detent.tick.TickGroup.POST_UPDATE_WORK;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;

import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerSpec;
import dev.detent.tick.scheduler.TickScheduler;
import java.time.Duration;

public final class OwnLoop {
    public static void main(String[] arguments) {
        try (TickScheduler scheduler = TickScheduler.builder().workers(1).build()) {
            TickHandle camera = scheduler.register(TickSpec.in(POST_UPDATE_WORK).named("camera"), tick -> {});
            TickHandle aim = scheduler.register(
                    TickSpec.in(PRE_PHYSICS).named("aim").after(camera).atRate(2),
                    tick -> System.out.println("aim in frame " + tick.frame() + ", " + tick.group()));
            System.out.println("aim is demoted by " + aim.placement().demotedBy());

            scheduler.timers().start(TimerSpec.after(Duration.ofSeconds(1)), timer -> aim.unregister());
            for (long frame = 1; frame <= 120; frame++) {
                scheduler.tick(TickScheduler.fixedDeltaNanos(frame, 60));
            }
        }
    }
}
