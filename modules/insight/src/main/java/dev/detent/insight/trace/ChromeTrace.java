package dev.detent.insight.trace;

import dev.detent.insight.profile.CriticalPathSegment;
import dev.detent.insight.profile.Profile;
import dev.detent.insight.profile.ProfileSpan;
import dev.detent.insight.profile.RecordedFrame;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes a profile as a Chrome trace: a track for each thread, followed by a summary of the run. */
public final class ChromeTrace {
    private static final Comparator<ProfileSpan> OUTER_FIRST = Comparator.comparingInt(ProfileSpan::thread)
            .thenComparingLong(ProfileSpan::startNanos)
            .thenComparing(span -> !span.isContainer());

    private final TraceEventWriter events;

    private ChromeTrace(TraceEventWriter events) {
        this.events = events;
    }

    /** Writes the trace as UTF-8, and leaves the stream open. */
    public static void write(Profile profile, OutputStream out) throws IOException {
        TraceEventWriter events = new TraceEventWriter(out);
        new ChromeTrace(events).addAll(profile);
        events.finish(TraceRunSummary.of(profile));
    }

    private void addAll(Profile profile) throws IOException {
        events.metadata("process_name", 0).arg("name", "Detent").end();
        for (int thread = 0; thread < profile.threads().size(); thread++) {
            String name = profile.threads().get(thread);
            if (thread == 0 || !name.isEmpty()) {
                events.metadata("thread_name", thread)
                        .arg("name", thread == 0 ? "game thread (" + name + ")" : name)
                        .end();
                events.metadata("thread_sort_index", thread)
                        .arg("sort_index", thread)
                        .end();
            }
        }
        long start = profile.frames().isEmpty() ? 0 : profile.frames().get(0).startNanos();
        events.instant("what was kept", "note", start)
                .arg("note", profile.whatWasKept())
                .end();
        for (RecordedFrame frame : profile.frames()) {
            add(frame);
        }
        for (ProfileSpan span : profile.outsideFrames()) {
            add(span, false);
        }
    }

    private void add(RecordedFrame frame) throws IOException {
        events.slice("frame", "frame", 0, frame.startNanos(), frame.endNanos()).arg("frame", frame.number());
        if (frame.droppedNanos() > 0) {
            events.arg("droppedNanos", frame.droppedNanos()).end();
            events.instant("dropped time", "dropped", frame.startNanos()).arg("nanos", frame.droppedNanos());
        }
        events.end();
        Set<ProfileSpan> critical = Collections.newSetFromMap(new IdentityHashMap<>());
        frame.criticalPath().stream()
                .map(CriticalPathSegment::span)
                .filter(ChromeTrace::isWork)
                .forEach(critical::add);
        for (ProfileSpan span : frame.spans().stream().sorted(OUTER_FIRST).toList()) {
            add(span, critical.contains(span));
        }
    }

    private void add(ProfileSpan span, boolean critical) throws IOException {
        String category = span.kind().name().toLowerCase(Locale.ROOT);
        events.slice(span.name(), category, span.thread(), span.startNanos(), span.endNanos());
        addUnlessEmpty("plugin", span.plugin());
        addUnlessEmpty("class", span.className());
        addUnlessEmpty("group", span.isContainer() ? "" : span.group());
        if (span.calls() > 0) {
            events.arg(span.kind() == ProfileSpan.Kind.MERGED ? "spans" : "calls", span.calls());
        }
        if (critical) {
            events.flag("critical");
        }
        events.end();
    }

    private void addUnlessEmpty(String key, String text) {
        if (!text.isEmpty()) {
            events.arg(key, text);
        }
    }

    /** The critical path touches most waits, but only for the moment of waking up, so they are not marked. */
    private static boolean isWork(@Nullable ProfileSpan span) {
        return span != null && span.kind() != ProfileSpan.Kind.WAIT;
    }
}
