package dev.detent.insight.plan;

import static dev.detent.tick.TickGroup.END_PHYSICS;
import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static dev.detent.tick.TickGroup.START_PHYSICS;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.json.JsonReader;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.tick.scheduler.TickScheduler;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PlanFormatTest {
    private static final TickSpec PRE = TickSpec.in(PRE_PHYSICS);
    private static final TickSpec POST = TickSpec.in(POST_PHYSICS);
    private static final String AWKWARD = "a \"b\" \\n &lt; </script> <!-- 🎲\n\u001b[2J";

    private final TickScheduler scheduler = TickScheduler.builder().workers(0).build();

    @AfterEach
    void close() {
        scheduler.close();
    }

    @Test
    void textIsByGroupAndMergesCopiesThatArePlacedAlike() throws IOException {
        TickHandle fan = add("fan/spin", POST.ownedBy("gameplay"));
        for (int i = 0; i < 1000; i++) {
            TickHandle spin = add("ball." + i + "/spin", i == 7 ? PRE.after(fan) : PRE);
            if (i > 997) {
                add("ball." + i + "/aim", PRE.after(spin).atRate(10).anyThread());
            }
        }
        add("menu", POST.disabled());

        assertThat(write(PlanFormat.TEXT)).isEqualTo("""
                1,004 functions before the first frame; 1 demoted; 1 idle

                PRE_PHYSICS
                  ball.0/spin to ball.999/spin (999 functions)
                  ball.998/aim to ball.999/aim (2 functions)              any thread; at 10 Hz; \
                after ball.998/spin to ball.999/spin

                POST_PHYSICS
                  fan/spin                                      gameplay
                  menu                                                    idle: disabled
                  ball.7/spin                                             demoted from PRE_PHYSICS by fan/spin; \
                after fan/spin
                """);
    }

    @Test
    void whyTellsTheChainTheNeighboursAndTheDeadline() throws IOException {
        TickHandle step = add(
                "step",
                TickSpec.in(START_PHYSICS).anyThread().endingIn(END_PHYSICS).memberOf("physics"));
        TickHandle relay = add("relay", PRE.afterSet("physics").disabled());
        add("sign", PRE.after(relay).afterSet("ghosts").memberOf("signs").every(ofMillis(100)));
        add("reader.0", POST.afterSet("signs").highPriority());
        add("reader.1", POST.afterSet("signs").highPriority());
        scheduler.tick(10_000_000);
        scheduler.tick(30_000_000);

        assertThat(why(PlanFormat.TEXT, "sign")).isEqualTo("""
                sign, after frame 2
                  owner     the host
                  class     dev.detent.insight.plan.PlanFormatTest::lambda
                  level     main, in collection main
                  group     POST_PHYSICS, demoted from PRE_PHYSICS
                  thread    the game thread
                  priority  high, since a high-priority function waits for it
                  sets      signs
                  ticks     every 100 ms
                  due       in 70 ms of GAME time

                Why it is demoted:
                  sign asks for PRE_PHYSICS, but waits for relay.
                  relay asks for PRE_PHYSICS, but waits for step through set physics; nothing is demoted into \
                END_PHYSICS, so it goes one group further.
                  step starts in START_PHYSICS and ends in END_PHYSICS.

                It waits for:
                  relay, in POST_PHYSICS; idle: disabled
                  set ghosts, which has no members and so orders nothing

                Waiting for it:
                  reader.0 to reader.1 (2 functions), in POST_PHYSICS, through set signs
                """);
        assertThat(why(PlanFormat.TEXT, step.name())).contains("any thread, until END_PHYSICS");
    }

    @Test
    void whyTakesAnActorAndSuggestsTheNearestName() throws IOException {
        add("sign/spin", PRE);
        add("sign/glow", PRE);
        add("sign/post/spin", PRE);
        scheduler.setPaused(true);

        assertThat(why(PlanFormat.TEXT, "sign"))
                .contains("sign/spin,", "sign/glow,", "idle      the game is paused")
                .doesNotContain("post");
        assertThatThrownBy(() -> why(PlanFormat.JSON, "sing/spin"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("did you mean \"sign/spin\"");
    }

    @Test
    void aDeepChainIsWholeInWhyAndLinearInEveryOtherOutput() throws IOException {
        TickHandle last = add("root", POST);
        for (int i = 0; i < 10_000; i++) {
            last = add("link." + i, PRE.after(last));
        }

        assertThat(why(PlanFormat.TEXT, "link.9999"))
                .contains(
                        "link.1 to link.9998 (9,998 functions) each wait for the next.", "root runs in POST_PHYSICS.");
        assertThat(json(why(PlanFormat.JSON, "link.9999"))
                        .get(0)
                        .get("demotedBy")
                        .items()
                        .size())
                .isEqualTo(10_000);
        assertThat(write(PlanFormat.JSON).length()).isLessThan(10_000 * 600);
        assertThat(write(PlanFormat.TEXT)).hasLineCount(6);
        assertThat(write(PlanFormat.DOT)).contains("n2 -> n2");
    }

    @Test
    void aSetBetweenManyIsOneNodeOfTheGraph() throws IOException {
        for (String name : List.of("a", "b", "c")) {
            add("member " + name, POST.memberOf("crowd"));
            add("reader " + name, PRE.afterSet("crowd"));
        }

        assertThat(write(PlanFormat.DOT).lines().filter(line -> line.matches(" *n\\d+ -> .*")))
                .hasSize(6);
        assertThat(write(PlanFormat.DOT)).containsOnlyOnce("end of set crowd");
    }

    @Test
    void anAwkwardNameStaysText() throws IOException {
        add("late", PRE.after(add(AWKWARD, POST.ownedBy(AWKWARD).memberOf(AWKWARD))));
        String shown = "a \"b\" \\n &lt; </script> <!-- 🎲\\u000A\\u001B[2J";

        assertThat(write(PlanFormat.TEXT))
                .contains(shown)
                .doesNotContain("\u001b")
                .hasLineCount(5);
        assertThat(why(PlanFormat.TEXT, AWKWARD) + why(PlanFormat.TEXT, "late"))
                .contains(shown)
                .doesNotContain("\u001b");
        assertThat(json(write(PlanFormat.JSON)).get(0).get("name").asString()).isEqualTo(AWKWARD);
        assertThat(write(PlanFormat.DOT))
                .contains("[label=\"a \\\"b\\\" \\\\n &amp;lt; </script> <!-- 🎲\\\\u000A\\\\u001B[2J\"]");
    }

    @Test
    void everyFormatShowsDeclarationsAndAmbiguities() throws IOException {
        TickAccess own = TickAccess.ownFields();
        add("scorer", PRE.declaring(own.writes(String.class).onGameThread()));
        add("hud.0", PRE.declaring(own.reads(String.class).readsPoses()));
        add("hud.1", PRE.declaring(own));

        assertThat(write(PlanFormat.TEXT)).isEqualTo("""
                3 functions before the first frame; 1 ambiguity

                PRE_PHYSICS
                  hud.0     parallel (reads String; reads poses)
                  hud.1     parallel (its own fields)
                  scorer    declared (writes String)

                Ambiguities. At most ten pairs are listed for any two classes in a group.
                  hud.0 and scorer conflict over String
                    give scorer a prerequisite in code, with TickSpec.after or afterSet
                """);
        assertThat(why(PlanFormat.TEXT, "hud.0"))
                .contains(
                        "as a parallel function",
                        "declares  reads String; reads poses",
                        "Ambiguities:\n  hud.0 and scorer");
        assertThat(why(PlanFormat.TEXT, "hud.1")).doesNotContain("Ambiguities");
        for (String dot : List.of(write(PlanFormat.DOT), why(PlanFormat.DOT, "hud.0"))) {
            assertThat(dot)
                    .contains("parallel (reads String; reads poses)")
                    .containsPattern("n0 -> n\\d \\[style=dotted");
        }
        for (String text : List.of(write(PlanFormat.JSON), why(PlanFormat.JSON, "hud.0"))) {
            assertThat(text)
                    .contains(
                            "\"parallel\": true",
                            "\"reads\": [\"java.lang.String\"]",
                            "{\"first\": \"hud.0\", \"second\": \"scorer\", \"conflict\": \"String\"}");
        }
    }

    @Test
    void anAwkwardNameStaysTextInAnAmbiguity() throws IOException {
        TickSpec writer = PRE.declaring(TickAccess.ownFields().writes(String.class));
        add("first", writer);
        add(AWKWARD, writer);

        assertThat(write(PlanFormat.TEXT)).hasLineCount(9).doesNotContain("\u001b");
        assertThat(why(PlanFormat.TEXT, "first")).contains("\\u000A\\u001B").doesNotContain("\u001b");
        assertThat(write(PlanFormat.DOT))
                .contains("give a \\\"b\\\" \\\\n &amp;lt;")
                .doesNotContain("\u001b");
        Data pair = JsonReader.parse(write(PlanFormat.JSON), Location.nowhere())
                .get("ambiguities")
                .items()
                .get(0);
        assertThat(pair.get("second").asString()).isEqualTo(AWKWARD);
    }

    @Test
    void jsonListsParallelFunctionsInTheOrderInWhichTheyStart() throws IOException {
        TickAccess own = TickAccess.ownFields();
        List<TickSpec> specs = List.of(
                PRE,
                PRE.anyThread(),
                PRE.declaring(own),
                PRE.declaring(own.writes(String.class)),
                PRE.declaring(own.reads(String.class)),
                PRE.declaring(own.movesOwnActor().onGameThread()),
                PRE.declaring(own).highPriority());
        Random random = new Random(1);
        List<TickHandle> handles = new ArrayList<>();
        List<String> called = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            TickSpec spec = specs.get(random.nextInt(specs.size())).named("f" + i);
            handles.add(scheduler.register(
                    i % 3 == 2 ? spec.after(handles.get(random.nextInt(i))) : spec,
                    tick -> called.add(tick.self().name())));
        }
        List<Data> planned = json(write(PlanFormat.JSON));

        scheduler.tick(1);

        assertThat(planned).map(function -> function.get("name").asString()).isEqualTo(called);
    }

    @Test
    void anEmptyPlanIsWrittenToo() throws IOException {
        assertThat(write(PlanFormat.TEXT)).isEqualTo("0 functions before the first frame\n");
        assertThat(json(write(PlanFormat.JSON))).isEmpty();
        assertThat(write(PlanFormat.DOT)).startsWith("digraph").endsWith("}\n");
    }

    private TickHandle add(String name, TickSpec spec) {
        return scheduler.register(spec.named(name), tick -> {});
    }

    private String write(PlanFormat format) throws IOException {
        StringBuilder text = new StringBuilder();
        format.write(scheduler.plan(), text);
        return text.toString();
    }

    private String why(PlanFormat format, String name) throws IOException {
        StringBuilder text = new StringBuilder();
        format.explain(scheduler.plan(), Data.of(name), text);
        return text.toString();
    }

    private static List<Data> json(String text) {
        return JsonReader.parse(text, Location.nowhere()).get("functions").items();
    }
}
