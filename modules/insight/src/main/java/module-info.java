/** Records profiles, and writes traces, plans and reports. */
module dev.detent.insight {
    requires transitive dev.detent.tick.api;
    requires static org.jspecify;

    exports dev.detent.insight.profile to
            dev.detent.launcher;
}
