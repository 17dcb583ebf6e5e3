package dev.detent.cli.link.manifest;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A system and a processor that an image can be linked for. */
public enum Platform {
    LINUX_X64,
    LINUX_ARM64,
    WINDOWS_X64,
    MACOS_X64,
    MACOS_ARM64;

    /** The platform with an id such as {@code linux-x64}. */
    public static Optional<Platform> withId(String id) {
        return Arrays.stream(values())
                .filter(platform -> platform.toString().equals(id))
                .findFirst();
    }

    /** The ids of all. */
    public static List<String> ids() {
        return Arrays.stream(values()).map(Platform::toString).toList();
    }

    /** Whether its scripts are batch files. */
    public boolean isWindows() {
        return this == WINDOWS_X64;
    }

    /** Whether it is macOS, on either processor. */
    public boolean isMac() {
        return this == MACOS_X64 || this == MACOS_ARM64;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
