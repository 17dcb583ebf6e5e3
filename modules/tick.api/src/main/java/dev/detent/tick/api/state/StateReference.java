package dev.detent.tick.api.state;

/** An object, such as an actor, that other state refers to by name. Its own state is listed once, by its owner. */
public interface StateReference {
    /** A name that is the same in every run. */
    String stateName();

    /** The name's {@link String#hashCode}. Override it if building the name would allocate. */
    default int stateNameHash() {
        return stateName().hashCode();
    }

    /** The hash code of the text that has {@code hash}, with a suffix added. */
    static int extendHash(int hash, String suffix) {
        int extended = hash;
        for (int i = 0; i < suffix.length(); i++) {
            extended = 31 * extended + suffix.charAt(i);
        }
        return extended;
    }
}
