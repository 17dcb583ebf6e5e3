package dev.detent.plugin.host.find;

import dev.detent.plugin.FoundPlugin;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Applies a program's choice among its own plugins. */
public final class Choice {
    private Choice() {}

    /**
     * The program's plugins that are neither wanted nor required by one that stays. An outside or a given plugin always
     * stays, and meets a requirement in place of an unwanted one of its id.
     */
    public static List<PluginCandidate> unchosen(List<PluginCandidate> found, Predicate<FoundPlugin> wanted) {
        List<PluginCandidate> unchosen = new ArrayList<>();
        List<PluginCandidate> staying = new ArrayList<>();
        for (PluginCandidate plugin : found) {
            boolean stays = !(plugin.origin() instanceof PluginOrigin.BuiltIn)
                    || wanted.test(new Found(plugin.id(), plugin.descriptor().resident()));
            (stays ? staying : unchosen).add(plugin);
        }
        for (int i = 0; i < staying.size() && !unchosen.isEmpty(); i++) {
            for (String id : staying.get(i).descriptor().requires()) {
                if (staying.stream().noneMatch(plugin -> plugin.id().equals(id))) {
                    unchosen.stream().filter(plugin -> plugin.id().equals(id)).forEach(staying::add);
                    unchosen.removeAll(staying);
                }
            }
        }
        return unchosen;
    }

    private record Found(String id, boolean isResident) implements FoundPlugin {}
}
