package dev.detent.scene;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.world.source.SceneMigrations;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Names the component entries of a scene in a way that lasts while the scene is edited, for saves. An entry is known by
 * its actor or template, its type and its name. Where those are alike, as for children with one name under several
 * parents, its content tells it apart, or else its number. One that is gone is looked for by its content, which finds
 * it in a renamed actor, and then in the template that has its actor's name.
 */
final class SceneEntryIndex {
    private final Map<EntryName, List<ReloadableComponentSpecs.SceneComponent>> byName = new LinkedHashMap<>();
    private final Map<ReloadableComponentSpecs.SceneComponent, Integer> numbers = new IdentityHashMap<>();

    private final Map<EntryContent, ReloadableComponentSpecs.SceneComponent> byContent = new HashMap<>();
    private final Set<List<String>> owners = new HashSet<>();

    /** {@code checksum} is {@link Data#hashCode}, which is thus part of the format. */
    private record EntryContent(String type, int checksum) {}

    /** {@code name} is empty if the entry has none. */
    private record EntryName(String ownerKind, String owner, String type, String name) {
        static EntryName of(ReloadableComponentSpecs.SceneComponent entry) {
            return new EntryName(
                    entry.owner.kind(),
                    entry.owner.name().asString(),
                    entry.data.get("type").asString(),
                    entry.data.get("name").or("").asString());
        }

        static EntryName read(SaveReader in, SceneMigrations migrations) {
            return new EntryName(
                    in.text("in"), in.text("of"), migrations.typeName(in.text("type")), in.text("entryName"));
        }

        /** What a game calls the entry when it declares it as removed. */
        String component() {
            return name.isEmpty() ? type : name;
        }
    }

    SceneEntryIndex(List<ReloadableComponentSpecs.SceneComponent> entries) {
        for (ReloadableComponentSpecs.SceneComponent entry : entries) {
            List<ReloadableComponentSpecs.SceneComponent> alike =
                    byName.computeIfAbsent(EntryName.of(entry), name -> new ArrayList<>(1));
            numbers.put(entry, alike.size());
            alike.add(entry);
            owners.add(List.of(entry.owner.kind(), entry.owner.name().asString()));
            byContent.putIfAbsent(new EntryContent(entry.data.get("type").asString(), entry.data.hashCode()), entry);
        }
    }

    void save(ReloadableComponentSpecs.SceneComponent entry, SaveWriter out) {
        EntryName name = EntryName.of(entry);
        out.text("in", name.ownerKind());
        out.text("of", name.owner());
        out.text("type", name.type());
        out.text("entryName", name.name());
        int count = requireNonNull(byName.get(name)).size();
        if (count > 1) {
            out.number("number", requireNonNull(numbers.get(entry)));
            out.number("count", count);
        }
        out.number("checksum", entry.data.hashCode());
    }

    ReloadableComponentSpecs.SceneComponent find(SaveReader in, SceneMigrations migrations) {
        EntryName name = EntryName.read(in, migrations);
        return inOwner(name, in)
                .or(() -> Optional.ofNullable(byContent.get(new EntryContent(name.type(), checksumOf(in)))))
                .or(() -> inTemplate(name))
                .orElseThrow(() -> notFound(name));
    }

    /** Whether a saved entry is gone, and the game has declared that of it, of its type or of its actor. */
    boolean isRemoved(SaveReader in, SceneMigrations migrations) {
        EntryName name = EntryName.read(in, migrations);
        return migrations.isRemovedType(in.text("type"))
                || (inOwner(name, in).isEmpty()
                        && (migrations.isRemovedComponent(name.owner(), name.component())
                                || (migrations.isRemovedActor(name.owner()) && !hasOwner(name))));
    }

    /** Visits each entry with a name that changes when its content does. */
    void forEach(BiConsumer<String, ReloadableComponentSpecs.SceneComponent> action) {
        byName.forEach((name, alike) -> {
            for (int i = 0; i < alike.size(); i++) {
                action.accept(
                        String.join(
                                "|",
                                name.ownerKind(),
                                name.owner(),
                                name.type(),
                                name.name(),
                                i + "|" + alike.get(i).data.hashCode()),
                        alike.get(i));
            }
        });
    }

    private Optional<ReloadableComponentSpecs.SceneComponent> inOwner(EntryName name, SaveReader in) {
        List<ReloadableComponentSpecs.SceneComponent> alike = byName.getOrDefault(name, List.of());
        int count = in.has("count") ? in.integer("count", 2, Integer.MAX_VALUE) : 1;
        int number = count > 1 ? in.integer("number", 0, count - 1) : 0;
        if (alike.size() == count && (count == 1 || hasChecksum(alike.get(number), in))) {
            return Optional.of(alike.get(number));
        }
        return alike.stream()
                .filter(entry -> hasChecksum(entry, in))
                .findFirst()
                .or(() -> alike.size() == count ? Optional.of(alike.get(number)) : Optional.empty());
    }

    private boolean hasOwner(EntryName name) {
        return owners.contains(List.of(name.ownerKind(), name.owner()));
    }

    private static IllegalArgumentException notFound(EntryName name) {
        Data owner = Data.of(name.owner());
        return new IllegalArgumentException("the scene no longer has the component " + Data.of(name.type()) + " of "
                + name.ownerKind() + " " + owner + "; in install, call SaveMigrations.removedActor(" + owner
                + ") if the " + name.ownerKind() + " was deleted, removedComponent(" + owner + ", "
                + Data.of(name.component()) + ") if only the component was, or renamedComponentType");
    }

    private Optional<ReloadableComponentSpecs.SceneComponent> inTemplate(EntryName name) {
        List<ReloadableComponentSpecs.SceneComponent> alike =
                byName.getOrDefault(new EntryName("template", name.owner(), name.type(), name.name()), List.of());
        return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
    }

    private static boolean hasChecksum(ReloadableComponentSpecs.SceneComponent entry, SaveReader in) {
        return entry.data.hashCode() == checksumOf(in);
    }

    private static int checksumOf(SaveReader in) {
        return in.integer("checksum", Integer.MIN_VALUE, Integer.MAX_VALUE);
    }
}
