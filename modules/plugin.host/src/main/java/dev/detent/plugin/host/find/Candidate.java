package dev.detent.plugin.host.find;

/** A plugin that was found, and may yet prove unusable. */
public record Candidate(Descriptor descriptor, Origin origin) {
    /** Its id. */
    public String id() {
        return descriptor.id();
    }

    @Override
    public String toString() {
        return "plugin \"" + id() + "\" (" + origin.source() + ")";
    }
}
