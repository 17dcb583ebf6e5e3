package dev.detent.insight.report;

import dev.detent.insight.plan.AmbiguityWording;
import dev.detent.insight.plan.DemotionExplanation;
import dev.detent.insight.plan.PlanRow;
import dev.detent.insight.plan.PlanRowGrouping;
import dev.detent.insight.plan.PlanSection;
import dev.detent.insight.plan.PlanWording;
import dev.detent.insight.plan.PrerequisiteGraph;
import dev.detent.insight.plan.PrerequisiteGraph.Edge;
import dev.detent.tick.TickAmbiguity;
import dev.detent.tick.TickPlan;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Builds the report page's data for the tick plan. A table or graph that would be too long is grouped by class, and
 * says so.
 */
final class PlanPageData {
    private static final int MAX_FUNCTION_ROWS = 1000;
    private static final int MAX_DEMOTION_ROWS = 200;
    private static final int MAX_AMBIGUITY_ROWS = 200;
    private static final int MAX_LINKS = 6;
    private static final int MAX_NOTES = 8;
    private static final int MAX_NODES = 80;
    private static final int MAX_EDGES = 400;

    private final TickPlan plan;

    private PlanPageData(TickPlan plan) {
        this.plan = plan;
    }

    static PageDataBuilder of(TickPlan plan) {
        PlanPageData data = new PlanPageData(plan);
        List<PlanRow> rows = PlanRowGrouping.byName(plan, plan.functions());
        return new PageDataBuilder()
                .object("functions", data.functions(rows))
                .object("demotions", data.demotions(rows))
                .object("ambiguities", data.ambiguities())
                .object("graph", data.graph(rows));
    }

    private PageDataBuilder functions(List<PlanRow> byName) {
        LimitedRows shown = limitRows(byName, MAX_FUNCTION_ROWS);
        return new PageDataBuilder()
                .prose(
                        "note",
                        "The plan has " + PlanWording.count(plan.functions().size(), "function") + " "
                                + PlanWording.whenTaken(plan) + "." + shown.caveat)
                .objects("rows", shown.rows, row -> describe(row).lines("notes", notes(row)));
    }

    private PageDataBuilder demotions(List<PlanRow> byName) {
        LimitedRows shown = limitRows(
                byName.stream()
                        .filter(row -> !row.first().demotedBy().isEmpty())
                        .toList(),
                MAX_DEMOTION_ROWS);
        return new PageDataBuilder()
                .prose("note", shown.caveat)
                .objects(
                        "rows",
                        shown.rows,
                        row -> describe(row)
                                .text(
                                        "requestedGroup",
                                        row.first().spec().group().name())
                                .lines("explanation", DemotionExplanation.of(plan, row.first(), MAX_LINKS)));
    }

    private PageDataBuilder ambiguities() {
        List<TickAmbiguity> all = plan.ambiguities();
        List<TickAmbiguity> shown = all.subList(0, Math.min(all.size(), MAX_AMBIGUITY_ROWS));
        String caveat = shown.size() == all.size()
                ? ""
                : " Left out: " + AmbiguityWording.count(all.size() - shown.size()) + "; detent inspect lists them.";
        return new PageDataBuilder()
                .prose("note", all.isEmpty() ? "" : AmbiguityWording.LIMIT + caveat)
                .objects(
                        "rows",
                        shown,
                        pair -> new PageDataBuilder()
                                .text("first", pair.first().name())
                                .text("second", pair.second().name())
                                .text("conflict", pair.conflict())
                                .prose("remedy", AmbiguityWording.remedy(plan, pair)));
    }

    private PageDataBuilder graph(List<PlanRow> byName) {
        BitSet connected = new BitSet();
        for (Edge edge : PrerequisiteGraph.of(byName).edges()) {
            connected.set(edge.from());
            connected.set(edge.to());
        }
        LimitedRows shown = limitRows(
                connected.stream()
                        .filter(node -> node < byName.size())
                        .mapToObj(byName::get)
                        .toList(),
                MAX_NODES);
        PrerequisiteGraph graph = PrerequisiteGraph.of(shown.rows);
        List<PlanSection> sections = PlanSection.of(graph.rows());
        List<PageDataBuilder> nodes = new ArrayList<>();
        for (PlanRow row : graph.rows()) {
            nodes.add(describe(row)
                    .putAll(place(sections, nodes.size(), false))
                    .lines("notes", notes(row))
                    .flag("demoted", !row.first().demotedBy().isEmpty())
                    .flag("idle", !row.first().idle().isEmpty()));
        }
        graph.sets().stream()
                .limit(MAX_NODES)
                .forEach(set -> nodes.add(new PageDataBuilder()
                        .text("name", set.label())
                        .text("plugin", "")
                        .flag("isSet", true)
                        .lines("notes", List.of())
                        .putAll(place(sections, set.firstRow(), true))));
        List<Edge> edges = graph.edges().stream()
                .filter(edge -> Math.max(edge.from(), edge.to()) < nodes.size())
                .limit(MAX_EDGES)
                .toList();
        int leftOut = graph.edges().size() - edges.size();
        return new PageDataBuilder()
                .prose(
                        "note",
                        nodes.isEmpty()
                                ? ""
                                : "The functions that wait or are waited for, " + PlanWording.whenTaken(plan) + "."
                                        + shown.caveat
                                        + (leftOut == 0
                                                ? ""
                                                : " Left out: " + PlanWording.count(leftOut, "edge") + "."))
                .lines("bands", sections.stream().map(PlanSection::title).toList())
                .objects("nodes", nodes, node -> node)
                .objects(
                        "edges",
                        edges,
                        edge -> new PageDataBuilder()
                                .number("from", edge.from())
                                .number("to", edge.to())
                                .flag("set", !edge.set().isEmpty())
                                .flag("demotes", edge.demotes()));
    }

    /** A graph node's band and its order within it: at a row, or just before that row. */
    private static PageDataBuilder place(List<PlanSection> sections, int row, boolean before) {
        return new PageDataBuilder()
                .number(
                        "band",
                        sections.stream().filter(section -> section.to() <= row).count())
                .number("order", 2L * row - (before ? 1 : 0));
    }

    private PageDataBuilder describe(PlanRow row) {
        return new PageDataBuilder()
                .text("name", row.nameRange())
                .number("count", row.size())
                .text("plugin", row.first().spec().owner())
                .text("group", row.first().startGroup().name());
    }

    private List<String> notes(PlanRow row) {
        return PageDataBuilder.sumTail(PlanWording.notes(plan, row), MAX_NOTES, (name, rest) -> "and " + name);
    }

    private LimitedRows limitRows(List<PlanRow> byName, int limit) {
        if (byName.size() <= limit) {
            return new LimitedRows(byName, "");
        }
        List<PlanRow> byClass = PlanRowGrouping.byClass(
                plan, byName.stream().flatMap(row -> row.members().stream()).toList(), limit);
        long leftOut = byClass.stream().skip(limit).mapToLong(PlanRow::size).sum();
        return new LimitedRows(
                byClass.stream().limit(limit).toList(),
                " They have too many names to show, so they are grouped by class; detent inspect lists them all."
                        + (leftOut == 0 ? "" : " Left out: " + PlanWording.count(leftOut, "function") + "."));
    }

    private record LimitedRows(List<PlanRow> rows, String caveat) {}
}
