package dev.detent.packager.maven;

import java.util.Locale;
import org.apache.maven.model.Activation;
import org.apache.maven.model.ActivationOS;
import org.apache.maven.model.Dependency;

/** A platform that the SDK has natives for. */
public enum Platform {
    LINUX_X64("natives-linux"),
    LINUX_ARM64("natives-linux-arm64"),
    WINDOWS_X64("natives-windows"),
    MACOS_X64("natives-macos"),
    MACOS_ARM64("natives-macos-arm64");

    private final String classifier;

    Platform(String classifier) {
        this.classifier = classifier;
    }

    /** Its name in folders and artifacts, such as {@code linux-x64}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    String classifier() {
        return classifier;
    }

    boolean hasBuildOf(Dependency library) {
        return this != LINUX_ARM64 || !library.getArtifactId().equals("physx-jni");
    }

    /** Maven's name for its kind of system. */
    String family() {
        return switch (this) {
            case LINUX_X64, LINUX_ARM64 -> "unix";
            case WINDOWS_X64 -> "windows";
            case MACOS_X64, MACOS_ARM64 -> "mac";
        };
    }

    Activation activation() {
        ActivationOS system = new ActivationOS();
        system.setFamily(family());
        if (family().equals("unix")) {
            system.setName("linux");
        }
        if (this != WINDOWS_X64) {
            system.setArch(id().endsWith("arm64") ? "aarch64" : "!aarch64");
        }
        Activation activation = new Activation();
        activation.setOs(system);
        return activation;
    }
}
