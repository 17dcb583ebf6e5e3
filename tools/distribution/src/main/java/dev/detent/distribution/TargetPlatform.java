package dev.detent.distribution;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** An operating system and processor for which the SDK has native libraries and can link an image. */
public enum TargetPlatform {
    LINUX_X64,
    LINUX_ARM64,
    WINDOWS_X64,
    MACOS_X64,
    MACOS_ARM64;

    /** The platform with an id such as {@code linux-x64}. */
    public static Optional<TargetPlatform> withId(String id) {
        return Arrays.stream(values())
                .filter(platform -> platform.toString().equals(id))
                .findFirst();
    }

    /** The ids of all platforms. */
    public static List<String> ids() {
        return Arrays.stream(values()).map(TargetPlatform::toString).toList();
    }

    /** Whether it is Windows. */
    public boolean isWindows() {
        return this == WINDOWS_X64;
    }

    /** Whether it is macOS, on either processor. */
    public boolean isMac() {
        return this == MACOS_X64 || this == MACOS_ARM64;
    }

    /** Its id, as used in manifests, folder names and artifact names. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
