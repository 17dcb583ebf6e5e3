package dev.detent.cli;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.junit.jupiter.api.condition.OS;

/** Skips a test of {@code jolt} or {@code ode} where that backend cannot run. */
public final class BackendPlatforms {
    private BackendPlatforms() {}

    public static void assumeSupported(String backend) {
        assumeTrue(
                backend.equals("ode") || (System.getProperty("os.arch").equals("amd64") && !OS.MAC.isCurrentOs()),
                "jolt needs x64 Linux or Windows");
    }
}
