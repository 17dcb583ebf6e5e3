package dev.detent.plugin.host.find;

/** Another plugin that a plugin needs, or uses if it is there. */
public record Dependency(String id, VersionRange versions, boolean required) {}
