package dev.detent.state.lambda;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What an edit of a lambda is likely to leave as it was. It tells an edit from another lambda in the same method.
 *
 * @param site the members that its method uses just before and after making it, such as {@code after/start}
 * @param effects the names of the methods that it calls and the fields that it sets
 */
record LambdaTraits(String site, List<String> effects) {
    /** The opposite of {@link #text}. */
    static LambdaTraits of(String text) {
        List<String> words = List.of(text.split(";", LambdaSites.MOST_EFFECTS + 1));
        return new LambdaTraits(words.get(0), words.subList(1, words.size()));
    }

    /** It is part of the format of saves. */
    String text() {
        return Stream.concat(Stream.of(site), effects.stream()).collect(Collectors.joining(";"));
    }

    boolean keepsMostEffectsOf(LambdaTraits earlier) {
        return 2 * earlier.effects.stream().filter(effects::contains).count() > earlier.effects.size();
    }
}
