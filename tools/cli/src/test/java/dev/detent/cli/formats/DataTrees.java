package dev.detent.cli.formats;

import dev.detent.plugin.Data;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/** Visits or rewrites every value in a tree of {@link Data}. An item of a list is given the list's key. */
final class DataTrees {
    private DataTrees() {}

    static void visit(Data root, BiConsumer<String, Data> visitor) {
        rewrite("", root, (key, value) -> {
            visitor.accept(key, value);
            return value;
        });
    }

    /** Replaces each value, those inside it first. An absent replacement removes it. */
    static Data rewrite(String key, Data value, BiFunction<String, Data, Data> replacement) {
        Data inside = value;
        if (value.kind() == Data.Kind.OBJECT) {
            Data.ObjectBuilder members = Data.object();
            value.keys().forEach(name -> members.put(name, rewrite(name, value.get(name), replacement)));
            inside = members.build();
        } else if (value.kind() == Data.Kind.LIST) {
            inside = Data.list(value.items().stream()
                    .map(item -> rewrite(key, item, replacement))
                    .filter(Data::isPresent)
                    .toList());
        }
        return replacement.apply(key, inside);
    }
}
