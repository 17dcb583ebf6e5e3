package dev.detent.insight.profile;

import java.util.List;

/**
 * A run's total time, broken down in three ways. Each list starts with the most expensive.
 *
 * @param byClass the engine's own steps, such as planning, are listed by their names
 * @param byGroup by the group in which the work started; there are also "timers" and "outside groups"
 */
public record CostBreakdown(List<CostTotal> byPlugin, List<CostTotal> byClass, List<CostTotal> byGroup) {}
