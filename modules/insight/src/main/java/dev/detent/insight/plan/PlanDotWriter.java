package dev.detent.insight.plan;

import dev.detent.tick.TickAmbiguity;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickPlan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes a tick plan as a Graphviz graph, with a cluster for each group. Users' names appear only in labels. */
final class PlanDotWriter {
    /** Graphviz refuses very long strings. */
    private static final int MAX_LABEL = 200;

    private static final String HEAD = """
            digraph plan {
              graph [rankdir=LR, ranksep=0.25, fontname="Helvetica", fontsize=11, style=rounded, color="#b8bec9"];
              node [shape=box, style="rounded,filled", fillcolor="#eef2f8", color="#7b8494",
                    fontname="Helvetica", fontsize=10];
              edge [color="#7b8494", fontname="Helvetica", fontsize=9];
            """;

    private static final String AMBIGUITY_STYLE = "style=dotted, dir=none, color=\"#c0262d\", fontcolor=\"#c0262d\"";

    private PlanDotWriter() {}

    static void write(TickPlan plan, List<TickPlacement> functions, List<TickAmbiguity> ambiguities, Appendable out)
            throws IOException {
        PrerequisiteGraph graph = PrerequisiteGraph.of(PlanRowGrouping.byName(plan, functions));
        List<PlanSection> sections = PlanSection.of(graph.rows());
        out.append(HEAD);
        for (PlanSection section : sections) {
            out.append("  subgraph cluster_" + section.from() + " {\n    label=" + label(List.of(section.title()))
                    + ";\n");
            for (int i = section.from(); i < section.to(); i++) {
                out.append("    n" + i + " [" + attributes(graph.rows().get(i)) + "];\n");
            }
            out.append("  }\n");
        }
        int node = graph.rows().size();
        for (PrerequisiteGraph.SetNode set : graph.sets()) {
            out.append("  n" + node++ + " [shape=ellipse, style=dashed, label=" + label(List.of(set.label())) + "];\n");
        }
        for (PrerequisiteGraph.Edge edge : graph.edges()) {
            out.append("  n" + edge.from() + " -> n" + edge.to() + attributes(edge, graph) + ";\n");
        }
        writeAmbiguities(plan, graph.rows(), ambiguities, out);
        orderGroups(sections, out);
        out.append("}\n");
    }

    /** Draws one line for all the pairs between two rows, with the remedy of the first such pair. */
    private static void writeAmbiguities(
            TickPlan plan, List<PlanRow> rows, List<TickAmbiguity> ambiguities, Appendable out) throws IOException {
        Map<TickHandle, Integer> nodes = new IdentityHashMap<>();
        for (int i = 0; i < rows.size(); i++) {
            for (TickPlacement member : rows.get(i).members()) {
                nodes.put(member.handle(), i);
            }
        }
        Set<String> drawn = new HashSet<>();
        for (TickAmbiguity pair : ambiguities) {
            String edge = "n" + nodes.get(pair.first()) + " -> n" + nodes.get(pair.second());
            if (drawn.add(edge)) {
                List<String> lines = List.of(
                        "no order; conflict over " + pair.conflict(),
                        "give " + pair.second().name(),
                        AmbiguityWording.remedy(plan, pair));
                out.append("  " + edge + " [" + AMBIGUITY_STYLE + ", label=" + label(lines) + "];\n");
            }
        }
    }

    /** An invisible node between every two groups keeps them in order, even where no prerequisite does. */
    private static void orderGroups(List<PlanSection> sections, Appendable out) throws IOException {
        out.append("  node [style=invis, shape=point, width=0];\n  edge [style=invis];\n");
        for (PlanSection section : sections) {
            for (int i = section.from(); i < section.to(); i++) {
                out.append("  barrier" + section.from() + " -> n" + i + " -> barrier" + section.to() + ";\n");
            }
        }
    }

    private static String attributes(PlanRow row) {
        TickPlacement function = row.first();
        List<String> lines = new ArrayList<>(List.of(row.label()));
        String look = "";
        if (function.spec().isAnyThread()) {
            lines.add(PlanWording.thread(function));
        }
        PlanWording.declaration(function.spec()).ifPresent(lines::add);
        if (PlanWording.isTimed(function.spec())) {
            lines.add(PlanWording.period(function.spec()));
        }
        if (!function.demotedBy().isEmpty()) {
            lines.add("demoted from " + function.spec().group());
            look += ", fillcolor=\"#ffe9c7\"";
        }
        if (!function.idle().isEmpty()) {
            lines.add("idle: " + PlanWording.idleReasons(function));
            look += ", fontcolor=\"#6b7280\"";
        }
        return "label=" + label(lines) + look;
    }

    private static String attributes(PrerequisiteGraph.Edge edge, PrerequisiteGraph graph) {
        List<String> attributes = new ArrayList<>();
        if (!edge.set().isEmpty()) {
            attributes.add("style=dashed");
            if (Math.max(edge.from(), edge.to()) < graph.rows().size()) {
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
                .map(line -> ControlCharacterEscapes.escapeAndShorten(MAX_LABEL, line)
                        .replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("&", "&amp;"))
                .collect(Collectors.joining("\\n", "\"", "\""));
    }
}
