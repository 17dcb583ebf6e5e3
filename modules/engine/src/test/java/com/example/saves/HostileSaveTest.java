package com.example.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.engine.Engine;
import dev.detent.engine.SavedGame;
import dev.detent.plugin.InputException;
import dev.detent.state.save.file.ObjectRef;
import dev.detent.state.save.file.SaveContent;
import dev.detent.state.save.file.SaveFiles;
import dev.detent.state.save.file.SaveSection;
import dev.detent.world.Component;
import dev.detent.world.Key;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each of these saves has the right checksums. */
class HostileSaveTest {
    private static final AtomicBoolean INITIALISED = new AtomicBoolean();

    @TempDir
    Path folder;

    static final class Holder implements Component {
        Object anything = new ArrayList<>(List.of("marker"));
        Key key = Key.A;
        List<Base> bases = new ArrayList<>(List.of(new Base()));
    }

    static class Base {}

    static final class Trap {
        static final String[] WORDS = {};

        static {
            INITIALISED.set(true);
        }
    }

    record Cell(long number) {}

    @Test
    void aClassThatIsNotTheGamesOrDoesNotFitIsNeverMade() throws IOException {
        assertRefused(withClass(Trap.class.getName()), "Holder.bases takes a " + Base.class.getName());
        assertThat(INITIALISED).isFalse();
        for (String foreign :
                List.of("java.lang.Thread", "org.assertj.core.util.diff.Patch", "dev.detent.engine.Engine")) {
            assertRefused(withClass(foreign), foreign + " belongs to no installed plugin");
        }
    }

    @Test
    void aSaveCannotHaveAClassInitialisedByClaimingItsConstant() throws IOException {
        assertRefused(
                content -> {
                    int base = IntStream.range(0, content.objects().size())
                            .filter(id -> Base.class
                                    .getName()
                                    .equals(content.objects().get(id).find("class")))
                            .findFirst()
                            .orElseThrow();
                    SaveSection claim = new SaveSection()
                            .put("class", Trap.class.getName())
                            .put("plugin", "")
                            .put("others", List.of())
                            .put("paths", new SaveSection().put("WORDS", new ObjectRef(base)));
                    return SaveEdits.edited(
                            content,
                            (key, value) ->
                                    key.equals("constants") ? List.of(claim) : key.equals("input") ? null : value);
                },
                "\"input\" is missing");
        assertThat(INITIALISED).isFalse();
    }

    @Test
    void keysThatWouldTakeYearsToHashAreRefused() throws IOException {
        assertRefused(
                holding(first -> {
                    List<SaveSection> objects =
                            new ArrayList<>(List.of(collection("HashSet", List.of(new ObjectRef(first + 1)))));
                    for (int level = 1; level < 100; level++) {
                        objects.add(collection(
                                "ArrayList",
                                Collections.nCopies(level == 99 ? 0 : 2, new ObjectRef(first + level + 1))));
                    }
                    return objects;
                }),
                "it would take too long");
        assertRefused(
                holding(first -> List.of(
                        collection("HashSet", List.of(new ObjectRef(first + 1))),
                        collection("ArrayList", List.of(new ObjectRef(first + 1))))),
                "it would take too long");
    }

    @Test
    void keysWithOneHashCodeAreRefused() throws IOException {
        int count = 20_000;
        assertRefused(
                holding(first -> {
                    List<SaveSection> objects = new ArrayList<>();
                    objects.add(collection(
                            "HashSet",
                            IntStream.rangeClosed(1, count)
                                    .mapToObj(i -> new ObjectRef(first + i))
                                    .toList()));
                    for (long i = 0; i < count; i++) {
                        objects.add(new SaveSection()
                                .put("kind", "record")
                                .put("class", Cell.class.getName())
                                .put("fields", new SaveSection().put("number", i << 32 | i)));
                    }
                    return objects;
                }),
                "it would take too long");
    }

    @Test
    void aLongTextThatIsComparedOrCopiedAgainAndAgainIsRefused() throws IOException {
        String text = "x".repeat(1 << 20);
        for (String kind : List.of("HashSet", "TreeSet")) {
            List<String> keys = IntStream.range(0, 100_000).mapToObj(i -> text).toList();
            assertRefused(
                    holding(first -> List.of(new SaveSection().put("kind", kind).put("items", keys))),
                    "it would take too long");
        }
        assertRefused(
                holding(first -> {
                    List<ObjectRef> items = IntStream.rangeClosed(1, 100)
                            .mapToObj(i -> new ObjectRef(first + i))
                            .toList();
                    SaveSection copy =
                            new SaveSection().put("kind", "StringBuilder").put("value", text);
                    return Stream.concat(
                                    Stream.of(collection("ArrayList", items)),
                                    items.stream().map(item -> copy))
                            .toList();
                }),
                "it would take too long");
    }

    /** A search of the entry for each reference would take minutes. */
    @Test
    void anEntryWithCountlessNamesIsNotSearchedForEachReference() throws IOException {
        SaveSection padded = new SaveSection();
        IntStream.range(0, 200_000).forEach(i -> padded.put("n" + i, null));
        padded.put("kind", "ArrayList").put("items", List.of(new ObjectRef(Integer.MAX_VALUE)));
        assertRefused(
                holding(first -> List.of(
                        collection("ArrayList", Collections.nCopies(200_000, new ObjectRef(first + 1))), padded)),
                "an object that it does not have");
    }

    @Test
    void anImmutableObjectThatHoldsItselfIsRefused() throws IOException {
        assertRefused(
                holding(first -> List.of(collection("List.of", List.of(new ObjectRef(first))))), "is part of itself");
    }

    @Test
    void aMessageShowsNoControlCharacterOfTheFile() throws IOException {
        assertRefused(withClass("\u001b[2Jacme"), "no class ?[2Jacme");
    }

    private static UnaryOperator<SaveContent> withClass(String name) {
        return content ->
                SaveEdits.edited(content, (key, value) -> Base.class.getName().equals(value) ? name : value);
    }

    /** Puts the first of some new objects into {@link Holder#anything}. The function gets that object's index. */
    private static UnaryOperator<SaveContent> holding(IntFunction<List<SaveSection>> objects) {
        return content -> {
            int first = content.objects().size();
            SaveContent edited =
                    SaveEdits.edited(content, (key, value) -> "marker".equals(value) ? new ObjectRef(first) : value);
            return new SaveContent(
                    edited.header(),
                    edited.root(),
                    Stream.concat(edited.objects().stream(), objects.apply(first).stream())
                            .toList());
        };
    }

    private static SaveSection collection(String kind, List<ObjectRef> items) {
        return new SaveSection().put("kind", kind).put("items", items);
    }

    private void assertRefused(UnaryOperator<SaveContent> edit, String why) throws IOException {
        Path file = folder.resolve("hostile.save");
        try (Engine engine =
                Games.withComponent(Holder.class, context -> new Holder()).get()) {
            engine.save().write(file);
            SaveFiles.write(edit.apply(SaveFiles.read(file)), file);
            engine.runFrames(2, 60);
            String digest = engine.digest();

            assertThatThrownBy(() -> engine.load(SavedGame.read(file)))
                    .isInstanceOf(InputException.class)
                    .hasMessageStartingWith(file.toString())
                    .hasMessageContaining(why);
            assertThat(engine.digest()).isEqualTo(digest);
        }
    }
}
