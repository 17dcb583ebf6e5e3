package dev.detent.insight.profile;

import java.util.List;

/**
 * The same time, divided in three ways, each dearest first.
 *
 * @param byClass the engine's own steps, such as planning, stand under their names
 * @param byGroup by the group in which the work started; there are also "timers" and "outside groups"
 */
public record Costs(List<Cost> byPlugin, List<Cost> byClass, List<Cost> byGroup) {}
