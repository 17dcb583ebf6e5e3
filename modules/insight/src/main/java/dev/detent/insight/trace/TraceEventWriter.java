package dev.detent.insight.trace;

import dev.detent.json.JsonWriter;
import dev.detent.plugin.Data;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** Writes trace events as JSON, one to a line. An event is started, given its arguments, and ended. */
final class TraceEventWriter {
    /**
     * Trace viewers read microseconds as doubles. Eighths of a microsecond are exact in a double, so start plus
     * duration gives exactly the end, and no span seems to stick out of its parent.
     */
    private static final int RESOLUTION_NANOS = 125;

    private final Writer out;
    private final StringBuilder line = new StringBuilder();
    private final Map<String, String> quoted = new HashMap<>();
    private String beforeEvent = "\n";
    private String beforeArgument = "";

    TraceEventWriter(OutputStream stream) throws IOException {
        // A lone surrogate has no UTF-8 form, and strict readers refuse its escape.
        CharsetEncoder encoder = StandardCharsets.UTF_8
                .newEncoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .replaceWith("\ufffd".getBytes(StandardCharsets.UTF_8));
        out = new BufferedWriter(new OutputStreamWriter(stream, encoder));
        out.write("{\"traceEvents\":[");
    }

    TraceEventWriter metadata(String name, int thread) {
        start(name, "__metadata", 'M', thread, 0);
        return startArguments();
    }

    /** A moment on the game thread. */
    TraceEventWriter instant(String name, String category, long nanos) {
        start(name, category, 'i', 0, nanos);
        line.append(",\"s\":\"t\"");
        return startArguments();
    }

    TraceEventWriter slice(String name, String category, int thread, long startNanos, long endNanos) {
        start(name, category, 'X', thread, startNanos);
        line.append(",\"dur\":");
        appendMicros(rounded(endNanos) - rounded(startNanos));
        return startArguments();
    }

    TraceEventWriter arg(String key, String text) {
        key(key).append(quote(text));
        return this;
    }

    TraceEventWriter arg(String key, long number) {
        key(key).append(number);
        return this;
    }

    void flag(String key) {
        key(key).append(true);
    }

    void end() throws IOException {
        out.append(line.append("}}"));
        line.setLength(0);
    }

    /** The summary has a key of its own, since Perfetto skips unknown keys but can refuse a long {@code otherData}. */
    void finish(Data figures) throws IOException {
        out.append("\n],\n\"figures\":");
        out.append(JsonWriter.block(figures, 2)).append("}\n").flush();
    }

    /**
     * Perfetto looks for each event's time with a simple scanner, so users' text comes after the time. It takes thread
     * 0 for the kernel's idle task, so threads count from 1.
     */
    private void start(String name, String category, char phase, int thread, long nanos) {
        line.append(beforeEvent).append("{\"ph\":\"").append(phase).append("\",\"ts\":");
        appendMicros(rounded(nanos));
        line.append(",\"pid\":1,\"tid\":").append(thread + 1);
        line.append(",\"cat\":\"").append(category).append("\",\"name\":").append(quote(name));
        beforeEvent = ",\n";
    }

    private TraceEventWriter startArguments() {
        line.append(",\"args\":{");
        beforeArgument = "";
        return this;
    }

    private StringBuilder key(String key) {
        line.append(beforeArgument).append('"').append(key).append("\":");
        beforeArgument = ",";
        return line;
    }

    private void appendMicros(long nanos) {
        line.append(nanos / 1000);
        if (nanos % 1000 != 0) {
            line.append('.').append(nanos % 1000);
        }
    }

    private String quote(String text) {
        return quoted.computeIfAbsent(text, key -> JsonWriter.line(Data.of(key)));
    }

    private static long rounded(long nanos) {
        return nanos - nanos % RESOLUTION_NANOS;
    }
}
