package dev.detent.insight.plan;

import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickPlan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The plan as a Graphviz graph, with a cluster for each group. Names are only ever labels. */
final class PlanDot {
    /** Graphviz refuses very long strings. */
    private static final int MAX_LABEL = 200;

    private static final String HEAD = """
            digraph plan {
              graph [rankdir=LR, ranksep=0.25, fontname="Helvetica", fontsize=11, style=rounded, color="#b8bec9"];
              node [shape=box, style="rounded,filled", fillcolor="#eef2f8", color="#7b8494",
                    fontname="Helvetica", fontsize=10];
              edge [color="#7b8494", fontname="Helvetica", fontsize=9];
            """;

    private PlanDot() {}

    static void write(TickPlan plan, List<TickPlacement> functions, Appendable out) throws IOException {
        FoldGraph graph = FoldGraph.of(Folding.byName(plan, functions));
        out.append(HEAD);
        for (Section section : Section.of(graph.folds())) {
            out.append("  subgraph cluster_" + section.from() + " {\n    label=" + label(List.of(section.title()))
                    + ";\n");
            for (int i = section.from(); i < section.to(); i++) {
                out.append("    n" + i + " [" + attributes(graph.folds().get(i)) + "];\n");
            }
            out.append("  }\n");
        }
        int node = graph.folds().size();
        for (FoldGraph.Junction set : graph.sets()) {
            out.append("  n" + node++ + " [shape=ellipse, style=dashed, label=" + label(List.of(set.label())) + "];\n");
        }
        for (FoldGraph.Edge edge : graph.edges()) {
            out.append("  n" + edge.from() + " -> n" + edge.to() + attributes(edge, graph) + ";\n");
        }
        orderGroups(graph, out);
        out.append("}\n");
    }

    /** An unseen node between each two groups keeps them in their order, also where no prerequisite does. */
    private static void orderGroups(FoldGraph graph, Appendable out) throws IOException {
        out.append("  node [style=invis, shape=point, width=0];\n  edge [style=invis];\n");
        for (Section section : Section.of(graph.folds())) {
            for (int i = section.from(); i < section.to(); i++) {
                out.append("  barrier" + section.from() + " -> n" + i + " -> barrier" + section.to() + ";\n");
            }
        }
    }

    private static String attributes(Fold fold) {
        TickPlacement function = fold.first();
        List<String> lines = new ArrayList<>(List.of(fold.label()));
        String look = "";
        if (function.spec().isAnyThread()) {
            lines.add(Phrases.thread(function));
        }
        if (Phrases.isTimed(function.spec())) {
            lines.add(Phrases.pace(function.spec()));
        }
        if (!function.demotedBy().isEmpty()) {
            lines.add("demoted from " + function.spec().group());
            look += ", fillcolor=\"#ffe9c7\"";
        }
        if (!function.idle().isEmpty()) {
            lines.add("idle: " + Phrases.idle(function));
            look += ", fontcolor=\"#6b7280\"";
        }
        return "label=" + label(lines) + look;
    }

    private static String attributes(FoldGraph.Edge edge, FoldGraph graph) {
        List<String> attributes = new ArrayList<>();
        if (!edge.set().isEmpty()) {
            attributes.add("style=dashed");
            if (Math.max(edge.from(), edge.to()) < graph.folds().size()) {
                attributes.add("label=" + label(List.of("set " + edge.set())));
            }
        }
        if (edge.demotes()) {
            attributes.add("color=\"#c2660a\", penwidth=2");
        }
        return attributes.isEmpty() ? "" : " [" + String.join(", ", attributes) + "]";
    }

    /** In a label, Graphviz reads escapes after a backslash, and entities after an ampersand. */
    private static String label(List<String> lines) {
        return lines.stream()
                .map(line -> Printable.within(MAX_LABEL, line)
                        .replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("&", "&amp;"))
                .collect(Collectors.joining("\\n", "\"", "\""));
    }
}
