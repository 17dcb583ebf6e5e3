/** Tick functions, timers, tick levels and frame control. */
module dev.detent.tick.api {
    requires static org.jspecify;

    exports dev.detent.tick;
}
