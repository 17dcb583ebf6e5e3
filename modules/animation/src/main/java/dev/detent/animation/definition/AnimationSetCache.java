package dev.detent.animation.definition;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.detent.animation.sampling.ClipLibrary;
import dev.detent.animation.sampling.RootMotionRule;
import dev.detent.animation.sampling.Skeleton;
import dev.detent.assets.Assets;
import dev.detent.assets.Lease;
import dev.detent.assets.Model;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * Reads the skeletons and clips of model files, and shares them among all entries that say the same. Each is kept while
 * a component or a factory uses it, and needs no lease, since it holds its own copy of the keys.
 */
public final class AnimationSetCache {
    private final Assets assets;
    private @Nullable Cache<Object, Object> shared;

    private record LibraryKey(Path model, List<Path> files, Data rootNode, boolean vertical, boolean turns) {}

    private record SetKey(LibraryKey library, Data blends, Data events, List<Data> masks) {}

    public AnimationSetCache(Assets assets) {
        this.assets = assets;
    }

    /** The nodes of a model. */
    public Skeleton skeleton(Data modelFile) {
        return share(
                modelFile.asPath(),
                Skeleton.class,
                () -> Skeleton.of(read(modelFile).nodes()));
    }

    /** @throws InputException if a file cannot be read, or the entry names what the model lacks */
    public AnimationSet setFor(AnimationEntry entry, Data modelFile) {
        AnimationEntry.RootMotionEntry root = entry.rootMotion();
        LibraryKey key = new LibraryKey(
                modelFile.asPath(),
                entry.files().stream().map(Data::asPath).toList(),
                root.node(),
                root.vertical(),
                root.turns());
        List<Data> masks = entry.layers().stream().map(LayerEntry::mask).toList();
        AnimationSet set = share(
                new SetKey(key, entry.data().get("blends"), entry.data().get("events"), masks),
                AnimationSet.class,
                () -> new AnimationSet(
                        key.model(), share(key, ClipLibrary.class, () -> readLibrary(entry, modelFile)), entry));
        entry.layers().stream().map(LayerEntry::clip).filter(Data::isPresent).forEach(set::find);
        return set;
    }

    private ClipLibrary readLibrary(AnimationEntry entry, Data modelFile) {
        Model model = read(modelFile);
        Skeleton skeleton = Skeleton.of(model.nodes());
        ClipLibrary.Builder library = new ClipLibrary.Builder(skeleton, ruleFor(entry.rootMotion(), skeleton));
        library.addOwn(model);
        for (Data file : entry.files()) {
            Model other = read(file);
            String prefix = String.valueOf(file.asPath().getFileName()).replaceFirst("\\.[^.]*$", "");
            if (!library.addMatching(other, prefix)) {
                throw file.error(file
                        + (other.clips().isEmpty()
                                ? " has no clips"
                                : " animates no node that has the name of one in " + modelFile));
            }
        }
        return library.build();
    }

    private static @Nullable RootMotionRule ruleFor(AnimationEntry.RootMotionEntry root, Skeleton skeleton) {
        if (!root.node().isPresent()) {
            return null;
        }
        int node = skeleton.node(root.node());
        if (!skeleton.restMatrix(skeleton.parent(node), new Matrix4f())
                .invertAffine()
                .isFinite()) {
            throw root.node().error("node " + root.node() + " cannot travel, since an ancestor has a scale of 0");
        }
        return new RootMotionRule(node, root.vertical(), root.turns());
    }

    private Model read(Data file) {
        Path path = file.asPath();
        try (Lease<Model> lease = assets.acquireAnimations(path)) {
            return lease.get();
        } catch (InputException e) {
            throw new InputException(file.location(), "cannot load model " + file + ": " + e.getMessage(), e);
        }
    }

    /** The cache is made at first use, so a game with no animation does not pay for it at its start. */
    private <T> T share(Object key, Class<T> type, Supplier<T> maker) {
        if (shared == null) {
            shared = Caffeine.newBuilder().executor(Runnable::run).weakValues().build();
        }
        Cache<Object, Object> cache = shared;
        Object found = cache.getIfPresent(key);
        if (found == null) {
            found = maker.get();
            cache.put(key, found);
        }
        return type.cast(found);
    }
}
