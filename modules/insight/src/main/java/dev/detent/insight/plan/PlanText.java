package dev.detent.insight.plan;

import dev.detent.tick.TickPlan;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The plan as a table for each group. */
final class PlanText {
    private static final int MAX_COLUMN = 72;

    private PlanText() {}

    static void write(TickPlan plan, Appendable out) throws IOException {
        List<Fold> folds = Folding.byName(plan, plan.functions());
        long demoted = plan.functions().stream()
                .filter(function -> !function.demotedBy().isEmpty())
                .count();
        long idle = plan.functions().stream()
                .filter(function -> !function.idle().isEmpty())
                .count();
        out.append(Phrases.count(plan.functions().size(), "function") + " " + Phrases.moment(plan))
                .append(demoted == 0 ? "" : String.format(Locale.ROOT, "; %,d demoted", demoted))
                .append(idle == 0 ? "" : String.format(Locale.ROOT, "; %,d idle", idle))
                .append('\n');
        List<String> labels =
                folds.stream().map(fold -> Printable.of(fold.label())).toList();
        int nameWidth = width(labels.stream());
        int ownerWidth = width(folds.stream().map(PlanText::owner));
        for (Section section : Section.of(folds)) {
            out.append('\n').append(Printable.of(section.title())).append('\n');
            for (int i = section.from(); i < section.to(); i++) {
                String notes = Printable.of(String.join("; ", Phrases.notes(plan, folds.get(i))));
                String line = pad(labels.get(i), nameWidth) + pad(owner(folds.get(i)), ownerWidth) + notes;
                out.append("  ").append(line.stripTrailing()).append('\n');
            }
        }
    }

    private static String owner(Fold fold) {
        return Printable.of(fold.first().spec().owner());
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
