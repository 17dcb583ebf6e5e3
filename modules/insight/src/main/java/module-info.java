/** Records profiles, and writes traces, plans and reports. */
module dev.detent.insight {
    requires transitive dev.detent.tick.api;
    requires transitive dev.detent.plugin.api;
    requires dev.detent.json;
    requires static org.jspecify;

    exports dev.detent.insight;
    exports dev.detent.insight.plan to
            dev.detent.launcher;
    exports dev.detent.insight.profile to
            dev.detent.launcher;
    exports dev.detent.insight.recording to
            dev.detent.launcher;
    exports dev.detent.insight.report to
            dev.detent.launcher;
    exports dev.detent.insight.trace to
            dev.detent.launcher;
}
