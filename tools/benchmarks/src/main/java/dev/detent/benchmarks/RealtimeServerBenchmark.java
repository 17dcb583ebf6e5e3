package dev.detent.benchmarks;

import com.sun.tools.attach.AttachNotSupportedException;
import com.sun.tools.attach.VirtualMachine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import javax.management.JMException;
import javax.management.MBeanServerConnection;
import javax.management.ObjectName;
import javax.management.remote.JMXConnector;
import javax.management.remote.JMXConnectorFactory;
import javax.management.remote.JMXServiceURL;

/** Measures the frame rate and CPU use of an idle server from outside, through JMX. It runs from its source file. */
public final class RealtimeServerBenchmark {
    private static final long SECONDS = 60;
    private static final long SETTLING_SECONDS = 3;

    private RealtimeServerBenchmark() {}

    /** Takes the path of a {@code detent} command, and prints a Markdown table. */
    @SuppressWarnings("BanJNDI") // The address is that of the process which this one has started.
    public static void main(String[] arguments)
            throws IOException, InterruptedException, AttachNotSupportedException, JMException {
        Path scene = Files.writeString(Files.createTempFile("empty", ".json"), "{ \"format\": 1 }");
        String name = String.valueOf(scene.getFileName()).replace(".json", "");
        ProcessBuilder command = new ProcessBuilder(arguments[0], "run", scene.toString(), "--realtime")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        command.environment().merge("DETENT_JAVA_OPTS", " -Djava.rmi.server.hostname=127.0.0.1", String::concat);
        Process server = command.start();
        try {
            TimeUnit.SECONDS.sleep(SETTLING_SECONDS);
            VirtualMachine attached = VirtualMachine.attach(Long.toString(server.pid()));
            JMXServiceURL address = new JMXServiceURL(attached.startLocalManagementAgent());
            attached.detach();
            try (JMXConnector connector = JMXConnectorFactory.connect(address)) {
                measure(
                        server,
                        connector.getMBeanServerConnection(),
                        new ObjectName("dev.detent:type=Engine,name=" + name));
            }
        } finally {
            server.destroy();
            Files.delete(scene);
        }
    }

    private static void measure(Process server, MBeanServerConnection jmx, ObjectName engine)
            throws IOException, InterruptedException, JMException {
        while (!jmx.isRegistered(engine)) {
            TimeUnit.MILLISECONDS.sleep(100);
        }
        // The first reading is slow, and the frames that attaching held up must have caught up.
        jmx.getAttribute(engine, "Frames");
        TimeUnit.SECONDS.sleep(1);
        Duration cpuBefore = cpuTime(server);
        long start = System.currentTimeMillis();
        long framesBefore = (Long) jmx.getAttribute(engine, "Frames");
        Thread.sleep(start + SECONDS * 1000 - System.currentTimeMillis());
        long frames = (Long) jmx.getAttribute(engine, "Frames") - framesBefore;
        double share = cpuTime(server).minus(cpuBefore).toMillis() / (10.0 * SECONDS);
        System.out.println("| Frames in " + SECONDS + " s at 60 Hz | Share of a core |\n|--:|--:|");
        System.out.printf(Locale.ROOT, "| %,d | %.1f%% |%n", frames, share);
    }

    private static Duration cpuTime(Process process) {
        return process.info().totalCpuDuration().orElseThrow();
    }
}
