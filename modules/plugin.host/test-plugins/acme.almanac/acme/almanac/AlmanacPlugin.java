package acme.almanac;

import dev.detent.plugin.Data;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** Appends to the file that its setting "table" names, which must be there. */
public final class AlmanacPlugin implements Plugin {
    @Override
    public void install(PluginContext context) {
        if (context.settings().get("halt").or(false).asBoolean()) {
            Runtime.getRuntime().halt(0);
        }
        Data table = context.settings().get("table");
        try {
            if (table.isPresent()) {
                Files.writeString(table.asPath(), "opened", StandardOpenOption.APPEND);
            }
        } catch (IOException e) {
            throw table.error("cannot open " + table);
        }
    }
}
