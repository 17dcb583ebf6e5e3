package dev.detent.state.save.file;

/** Refers to an entry of a save's table of objects, by its index. */
public record ObjectRef(int id) {}
