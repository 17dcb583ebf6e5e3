package dev.detent.benchmarks.harness;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One version of the SDK in a JVM of its own, which takes a measurement whenever it is asked. The last release and the
 * current SDK can then take turns. The class that it runs must use only the released API.
 */
public final class SdkProcess implements AutoCloseable {
    private static final String REPLY = "reply ";

    private final Process process;
    private final BufferedReader replies;
    private final PrintStream requests;

    /** Takes the measurement that a request asks for. */
    public interface Measurement {
        double[] take(String request) throws IOException;
    }

    /** Starts a JVM with this one's options and some more. Its class must call {@link #serve}. */
    public SdkProcess(List<String> options, String classPath, Class<?> main, Object... arguments) throws IOException {
        ProcessBuilder builder = BenchmarkJvm.child(classPath, main, arguments);
        builder.command().addAll(1, options);
        process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        replies = process.inputReader(StandardCharsets.UTF_8);
        requests = new PrintStream(process.getOutputStream(), true, StandardCharsets.UTF_8);
    }

    /** Answers the requests of the JVM that started this one, until that closes it. */
    public static void serve(Measurement measurement) throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            System.out.println(Arrays.stream(measurement.take(line))
                    .mapToObj(Double::toString)
                    .collect(Collectors.joining(" ", REPLY, "")));
        }
    }

    /** Sends one line, and waits for the figures that it asks for. */
    public double[] ask(String request) throws IOException {
        requests.println(request);
        for (String line = replies.readLine(); line != null; line = replies.readLine()) {
            if (line.startsWith(REPLY)) {
                return Arrays.stream(line.substring(REPLY.length()).split(" ", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray();
            }
        }
        throw new IOException("A side ended early.");
    }

    @Override
    public void close() {
        requests.close();
        process.onExit().join();
    }
}
