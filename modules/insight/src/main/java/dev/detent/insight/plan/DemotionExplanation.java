package dev.detent.insight.plan;

import dev.detent.tick.TickGroup;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickPlan;
import dev.detent.tick.TickSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Explains in sentences why a tick function was demoted, following the chain of prerequisites to the cause. */
public final class DemotionExplanation {
    private DemotionExplanation() {}

    /**
     * A sentence for each link from a demoted function to the cause. Consecutive copies of one actor share a sentence.
     */
    public static List<String> of(TickPlan plan, TickPlacement demoted) {
        return of(plan, demoted, Integer.MAX_VALUE);
    }

    /** The same for at most {@code links} links, with a last sentence that counts the rest. */
    public static List<String> of(TickPlan plan, TickPlacement demoted, int links) {
        List<TickPlacement> chain = Stream.concat(
                        Stream.of(demoted),
                        demoted.demotedBy().stream().limit(links).map(plan::placementOf))
                .toList();
        List<String> sentences = new ArrayList<>();
        int last = chain.size() - 1;
        int from = 0;
        while (from < last) {
            int to = from + 1;
            while (from > 0 && to < last && areCopies(chain.get(from), chain.get(to))) {
                to++;
            }
            if (to - from > 2) {
                sentences.add(new PlanRow(chain.subList(from, to - 1)).label() + " each wait for the next.");
                from = to - 1;
            }
            sentences.add(link(chain.get(from), chain.get(from + 1)));
            from++;
        }
        int omitted = demoted.demotedBy().size() - last;
        sentences.add(
                omitted > 0 ? "The chain has " + PlanWording.count(omitted, "more link") + "." : root(chain.get(last)));
        return sentences;
    }

    private static boolean areCopies(TickPlacement one, TickPlacement other) {
        return one.startGroup() == other.startGroup()
                && PlanRowGrouping.withoutCopyNumbers(one.spec().name())
                        .equals(PlanRowGrouping.withoutCopyNumbers(other.spec().name()));
    }

    private static String link(TickPlacement function, TickPlacement cause) {
        TickSpec spec = function.spec();
        String wait = "waits for " + cause.spec().name() + through(spec, cause);
        if (function.startGroup() == spec.group()) {
            return spec.name() + " cannot end before " + function.endGroup() + ", since it " + wait + ".";
        }
        TickGroup allowed = spec.isAnyThread() ? cause.startGroup() : cause.endGroup();
        boolean skipped = allowed == TickGroup.START_PHYSICS || allowed == TickGroup.END_PHYSICS;
        return spec.name() + " asks for " + spec.group() + ", but " + wait
                + (skipped ? "; nothing is demoted into " + allowed + ", so it goes one group further." : ".");
    }

    private static String root(TickPlacement function) {
        return function.spec().name()
                + (function.startGroup() == function.endGroup()
                        ? " runs in " + function.startGroup()
                        : " starts in " + function.startGroup() + " and ends in " + function.endGroup())
                + (function.idle().isEmpty() ? "." : "; it is idle, which does not undo a demotion.");
    }

    private static String through(TickSpec waiting, TickPlacement cause) {
        return waiting.prerequisites().contains(cause.handle())
                ? ""
                : PlanWording.setsBetween(cause.spec(), waiting)
                        .findFirst()
                        .map(set -> " through set " + set)
                        .orElse("");
    }
}
