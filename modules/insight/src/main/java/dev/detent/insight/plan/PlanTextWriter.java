package dev.detent.insight.plan;

import dev.detent.tick.TickAmbiguity;
import dev.detent.tick.TickPlan;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Writes a tick plan as plain text, with a table for each group. */
final class PlanTextWriter {
    private static final int MAX_COLUMN = 72;

    private PlanTextWriter() {}

    static void write(TickPlan plan, Appendable out) throws IOException {
        List<PlanRow> rows = PlanRowGrouping.byName(plan, plan.functions());
        long demoted = plan.functions().stream()
                .filter(function -> !function.demotedBy().isEmpty())
                .count();
        long idle = plan.functions().stream()
                .filter(function -> !function.idle().isEmpty())
                .count();
        List<TickAmbiguity> ambiguities = plan.ambiguities();
        out.append(PlanWording.count(plan.functions().size(), "function") + " " + PlanWording.whenTaken(plan))
                .append(demoted == 0 ? "" : String.format(Locale.ROOT, "; %,d demoted", demoted))
                .append(idle == 0 ? "" : String.format(Locale.ROOT, "; %,d idle", idle))
                .append(ambiguities.isEmpty() ? "" : "; " + AmbiguityWording.count(ambiguities.size()))
                .append('\n');
        List<String> labels = rows.stream()
                .map(row -> ControlCharacterEscapes.escape(row.label()))
                .toList();
        int nameWidth = width(labels.stream());
        int ownerWidth = width(rows.stream().map(PlanTextWriter::owner));
        for (PlanSection section : PlanSection.of(rows)) {
            out.append('\n')
                    .append(ControlCharacterEscapes.escape(section.title()))
                    .append('\n');
            for (int i = section.from(); i < section.to(); i++) {
                String notes = ControlCharacterEscapes.escape(String.join("; ", PlanWording.notes(plan, rows.get(i))));
                String line = pad(labels.get(i), nameWidth) + pad(owner(rows.get(i)), ownerWidth) + notes;
                out.append("  ").append(line.stripTrailing()).append('\n');
            }
        }
        if (!ambiguities.isEmpty()) {
            out.append("\nAmbiguities. " + AmbiguityWording.LIMIT + "\n");
            for (String line : AmbiguityWording.lines(plan, ambiguities)) {
                out.append("  ").append(ControlCharacterEscapes.escape(line)).append('\n');
            }
        }
    }

    private static String owner(PlanRow row) {
        return ControlCharacterEscapes.escape(row.first().spec().owner());
    }

    private static int width(Stream<String> cells) {
        return cells.mapToInt(String::length)
                .filter(length -> length <= MAX_COLUMN)
                .max()
                .orElse(0);
    }

    private static String pad(String cell, int width) {
        return cell + " ".repeat(Math.max(0, width - cell.length()) + 2);
    }
}
