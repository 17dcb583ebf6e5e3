package dev.detent.insight.report;

import dev.detent.insight.plan.DemotionStory;
import dev.detent.insight.plan.Fold;
import dev.detent.insight.plan.FoldGraph;
import dev.detent.insight.plan.FoldGraph.Edge;
import dev.detent.insight.plan.Folding;
import dev.detent.insight.plan.Phrases;
import dev.detent.insight.plan.Section;
import dev.detent.tick.TickPlan;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The plan for the page. Each part folds as far as it must to stay within its limit, and says if it had to. */
final class PlanData {
    private static final int MOST_FUNCTION_ROWS = 1000;
    private static final int MOST_DEMOTION_ROWS = 200;
    private static final int MOST_LINKS = 6;
    private static final int MOST_NOTES = 8;
    private static final int MOST_NODES = 80;
    private static final int MOST_EDGES = 400;

    private final TickPlan plan;

    private PlanData(TickPlan plan) {
        this.plan = plan;
    }

    static Row of(TickPlan plan) {
        PlanData data = new PlanData(plan);
        List<Fold> folds = Folding.byName(plan, plan.functions());
        return new Row()
                .row("functions", data.functions(folds))
                .row("demotions", data.demotions(folds))
                .row("graph", data.graph(folds));
    }

    private Row functions(List<Fold> byName) {
        Excerpt excerpt = excerpt(byName, MOST_FUNCTION_ROWS);
        return new Row()
                .prose(
                        "note",
                        "The plan has " + Phrases.count(plan.functions().size(), "function") + " "
                                + Phrases.moment(plan) + "." + excerpt.caveat)
                .rows("rows", excerpt.folds, fold -> describe(fold).lines("notes", notes(fold)));
    }

    private Row demotions(List<Fold> byName) {
        Excerpt excerpt = excerpt(
                byName.stream()
                        .filter(fold -> !fold.first().demotedBy().isEmpty())
                        .toList(),
                MOST_DEMOTION_ROWS);
        return new Row()
                .prose("note", excerpt.caveat)
                .rows(
                        "rows",
                        excerpt.folds,
                        fold -> describe(fold)
                                .text(
                                        "requestedGroup",
                                        fold.first().spec().group().name())
                                .lines("story", DemotionStory.of(plan, fold.first(), MOST_LINKS)));
    }

    private Row graph(List<Fold> byName) {
        BitSet tied = new BitSet();
        for (Edge edge : FoldGraph.of(byName).edges()) {
            tied.set(edge.from());
            tied.set(edge.to());
        }
        Excerpt excerpt = excerpt(
                tied.stream()
                        .filter(node -> node < byName.size())
                        .mapToObj(byName::get)
                        .toList(),
                MOST_NODES);
        FoldGraph graph = FoldGraph.of(excerpt.folds);
        List<Section> sections = Section.of(graph.folds());
        List<Row> nodes = new ArrayList<>();
        for (Fold fold : graph.folds()) {
            nodes.add(describe(fold)
                    .all(place(sections, nodes.size(), false))
                    .lines("notes", notes(fold))
                    .flag("demoted", !fold.first().demotedBy().isEmpty())
                    .flag("idle", !fold.first().idle().isEmpty()));
        }
        graph.sets().stream()
                .limit(MOST_NODES)
                .forEach(set -> nodes.add(new Row()
                        .text("name", set.label())
                        .text("plugin", "")
                        .flag("isSet", true)
                        .lines("notes", List.of())
                        .all(place(sections, set.firstFold(), true))));
        List<Edge> edges = graph.edges().stream()
                .filter(edge -> Math.max(edge.from(), edge.to()) < nodes.size())
                .limit(MOST_EDGES)
                .toList();
        int leftOut = graph.edges().size() - edges.size();
        return new Row()
                .prose(
                        "note",
                        nodes.isEmpty()
                                ? ""
                                : "The functions that wait or are waited for, " + Phrases.moment(plan) + "."
                                        + excerpt.caveat
                                        + (leftOut == 0 ? "" : " Left out: " + Phrases.count(leftOut, "edge") + "."))
                .lines("bands", sections.stream().map(Section::title).toList())
                .rows("nodes", nodes, node -> node)
                .rows(
                        "edges",
                        edges,
                        edge -> new Row()
                                .number("from", edge.from())
                                .number("to", edge.to())
                                .flag("set", !edge.set().isEmpty())
                                .flag("demotes", edge.demotes()));
    }

    /** At a fold, or just before it. */
    private static Row place(List<Section> sections, int fold, boolean before) {
        return new Row()
                .number(
                        "band",
                        sections.stream()
                                .filter(section -> section.to() <= fold)
                                .count())
                .number("order", 2L * fold - (before ? 1 : 0));
    }

    private Row describe(Fold fold) {
        return new Row()
                .text("name", fold.range())
                .number("count", fold.size())
                .text("plugin", fold.first().spec().owner())
                .text("group", fold.first().startGroup().name());
    }

    private List<String> notes(Fold fold) {
        return Tail.summed(Phrases.notes(plan, fold), MOST_NOTES, (name, rest) -> "and " + name);
    }

    private Excerpt excerpt(List<Fold> byName, int limit) {
        if (byName.size() <= limit) {
            return new Excerpt(byName, "");
        }
        List<Fold> byClass = Folding.byClass(
                plan, byName.stream().flatMap(fold -> fold.members().stream()).toList(), limit);
        long leftOut = byClass.stream().skip(limit).mapToLong(Fold::size).sum();
        return new Excerpt(
                byClass.stream().limit(limit).toList(),
                " They have too many names to show, so they are folded by class; detent inspect lists them all."
                        + (leftOut == 0 ? "" : " Left out: " + Phrases.count(leftOut, "function") + "."));
    }

    private record Excerpt(List<Fold> folds, String caveat) {}
}
