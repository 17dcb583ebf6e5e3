package dev.detent.plugin.host.load;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.lang.reflect.InvocationTargetException;
import org.jspecify.annotations.Nullable;

/** Builds the messages for failures in a plugin's code. */
public final class PluginErrors {
    private static final int MAX_CAUSES = 8;

    private PluginErrors() {}

    /** A failure with its causes, on one line. */
    public static String describe(Throwable failure) {
        StringBuilder text = new StringBuilder();
        Throwable link = failure;
        for (int i = 0; link != null && i < MAX_CAUSES; i++, link = link.getCause()) {
            String part = link instanceof InputException ? String.valueOf(link.getMessage()) : link.toString();
            if (!(link instanceof InvocationTargetException) && text.indexOf(part) < 0) {
                text.append(text.isEmpty() ? "" : ": ").append(part);
            }
        }
        return text.toString();
    }

    static InputException cannotSupply(Object plugin, Class<?> service, String cause, @Nullable Throwable failure) {
        return new InputException(
                Location.nowhere(), plugin + " cannot supply its " + service.getSimpleName() + ": " + cause, failure);
    }
}
