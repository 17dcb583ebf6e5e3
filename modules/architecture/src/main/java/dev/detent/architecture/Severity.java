package dev.detent.architecture;

/** What a finding does to a check. Safe on any thread. */
public enum Severity {
    /** The rule is not checked. */
    OFF,
    /** It is reported, and the check still passes. */
    WARNING,
    /** It fails the check. */
    ERROR
}
