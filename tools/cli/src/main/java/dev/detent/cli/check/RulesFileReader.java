package dev.detent.cli.check;

import dev.detent.architecture.Layers;
import dev.detent.architecture.PluginCheck;
import dev.detent.architecture.Rule;
import dev.detent.architecture.Severity;
import dev.detent.json.FormatVersion;
import dev.detent.json.JsonReader;
import dev.detent.plugin.Data;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Reads the JSON file of {@code detent check --rules}. */
final class RulesFileReader {
    private static final int FORMAT = 1;
    private static final int MAX_LAYERS = 200;
    private static final int MAX_ENTRIES = 1000;
    private static final List<String> RULE_IDS =
            Arrays.stream(Rule.values()).map(Rule::id).toList();

    private RulesFileReader() {}

    static PluginCheck read(Path file) {
        Data root = JsonReader.read(file);
        FormatVersion.require(root, "rules file", FORMAT);
        root.allowKeys("the rules file", List.of("format", "rules", "layers", "exempt"));
        PluginCheck check = PluginCheck.standard().with(layers(root.get("layers")));
        Data severities = root.get("rules");
        for (String id : severities.keys()) {
            check = check.with(rule(key(severities, id)), severity(severities.get(id)));
        }
        Data exemptions = root.get("exempt");
        for (String id : exemptions.keys()) {
            Rule rule = rule(key(exemptions, id));
            for (String scope : strings(exemptions.get(id))) {
                check = check.exempt(rule, scope);
            }
        }
        return check;
    }

    static Rule rule(Data id) {
        int index = RULE_IDS.indexOf(id.asString());
        if (index < 0) {
            throw id.unknown("rule", RULE_IDS);
        }
        return Rule.values()[index];
    }

    private static Severity severity(Data name) {
        List<String> names = List.of("off", "warning", "error");
        if (!names.contains(name.asString().toLowerCase(Locale.ROOT))) {
            throw name.unknown("severity", names);
        }
        return name.asEnum(Severity.class);
    }

    private static Layers layers(Data written) {
        Layers layers = Layers.none();
        for (String name : limited(written, written.keys(), MAX_LAYERS)) {
            if (Layers.none().names().contains(name)) {
                throw key(written, name).error(Data.of(name) + " is a module of the SDK; give the layer another name");
            }
            layers = withLayer(layers, written, List.of(name));
        }
        return layers;
    }

    /** Adds a layer after the layers that it uses. The chain is the path of uses that led to it, and ends with it. */
    private static Layers withLayer(Layers added, Data written, List<String> chain) {
        String name = chain.get(chain.size() - 1);
        if (added.names().contains(name)) {
            return added;
        }
        Data layer = written.get(name).allowKeys("layer " + Data.of(name), List.of("packages", "uses"));
        Layers below = added;
        for (Data used : limited(layer.get("uses"), layer.get("uses").items(), MAX_ENTRIES)) {
            List<String> longer =
                    Stream.concat(chain.stream(), Stream.of(used.asString())).toList();
            if (chain.contains(used.asString())) {
                throw used.error("layers cannot form a cycle: " + String.join(" -> ", longer));
            }
            if (written.get(used.asString()).isPresent()) {
                below = withLayer(below, written, longer);
            } else if (!below.names().contains(used.asString())) {
                throw used.unknown(
                        "layer or module",
                        Stream.concat(written.keys().stream(), below.names().stream())
                                .toList());
            }
        }
        try {
            return below.with(name, strings(layer.get("packages")), strings(layer.get("uses")));
        } catch (IllegalArgumentException e) {
            throw key(written, name).error(String.valueOf(e.getMessage()));
        }
    }

    private static Data key(Data object, String key) {
        return Data.of(key).at(object.get(key).keyLocation());
    }

    private static List<String> strings(Data list) {
        return limited(list, list.items(), MAX_ENTRIES).stream()
                .map(Data::asString)
                .toList();
    }

    private static <T> List<T> limited(Data place, List<T> entries, int most) {
        if (entries.size() > most) {
            throw place.error("this has " + entries.size() + " entries, and the most is " + most);
        }
        return entries;
    }
}
