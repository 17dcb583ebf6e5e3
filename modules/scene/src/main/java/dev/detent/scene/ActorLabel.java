package dev.detent.scene;

import dev.detent.plugin.Data;

/** What errors call an actor or a template, such as {@code actor "ball"}. The text is built only for an error. */
record ActorLabel(String kind, Data name) {
    @Override
    public String toString() {
        return kind + " " + name;
    }
}
