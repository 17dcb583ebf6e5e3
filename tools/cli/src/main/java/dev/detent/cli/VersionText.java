package dev.detent.cli;

import dev.detent.cli.sdk.SdkFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.IVersionProvider;

/** What {@code --version} prints: all that a project's build or a bug report needs to name this SDK. */
final class VersionText implements IVersionProvider {
    @Override
    public String[] getVersion() {
        Module module = VersionText.class.getModule();
        List<String> lines = new ArrayList<>();
        lines.add("detent "
                + (module.isNamed() ? module.getDescriptor().rawVersion().orElse("unknown") : "unknown"));
        SdkFiles sdk = SdkFiles.installed();
        try {
            lines.add("Maven version " + sdk.version() + ", in " + sdk.repository());
        } catch (IOException e) {
            lines.add("Maven version unknown: " + e.getMessage());
        }
        lines.add("Java " + Runtime.version() + " on " + System.getProperty("os.name") + " "
                + System.getProperty("os.arch") + ", in " + System.getProperty("java.home"));
        return lines.stream().map(line -> line.replace("%", "%%")).toArray(String[]::new);
    }
}
