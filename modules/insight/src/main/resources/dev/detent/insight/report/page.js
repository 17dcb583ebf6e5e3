// Fills the page's sections from its data.

const report = JSON.parse(document.getElementById("data").textContent);
const colourOf = palette(report.costs.byPlugin);
const section = (id, ...content) => fill(document.getElementById(id), {}, content);
const nothing = text => card(note(text));
const ran = report.times.count > 0;
const frameTabs = ran && timeline(report.frames, colourOf);

function showFrame(number) {
  document.getElementById("timeline").scrollIntoView();
  frameTabs.select(number).focus({ preventScroll: true });
}

function finding({ headline, text, frame }) {
  const link = frame > 0 && button("Timeline", () => showFrame(frame), { "aria-label": `Timeline of frame ${frame}` });
  return html("div", { class: "finding" }, html("div", {}, html("h3", {}, headline), html("p", {}, keepUnitsWithNumbers(text))), link);
}

function picture() {
  return report.picture.png && html("img", { src: `data:image/png;base64,${report.picture.png}`, alt: "The scene after the last frame" });
}

const { plan } = report;
const noFrames = "No frame ran.";
initThemeToggle(document.getElementById("theme"));
document.getElementById("facts").replaceWith(definitions("facts", report.facts.map(fact => [fact.name, fact.value])));
section("findings", html("div", { class: "card findings" }, html("div", {}, report.findings.map(finding)), picture()));
section("times", ran ? frameTimes(report, showFrame) : nothing(noFrames));
section("timeline",
  ran && note(`The critical path is the chain of work that set the frame's length: only speeding that up shortens it. ${report.kept}`),
  ran ? frameTabs.element : nothing(noFrames));
section("cost",
  ran && note(`Time in code on all threads, over all frames. Apart from that, the game thread waited ${time(report.times.waited)} for workers.`),
  ran ? costTables(report, colourOf) : nothing(noFrames));
section("graph", note(plan.graph.note),
  plan.graph.nodes.length ? prerequisiteGraph(plan.graph, colourOf) : nothing("No function waits for another."));
section("demotions", note(plan.demotions.note),
  plan.demotions.rows.length ? demotionTable(plan.demotions.rows) : nothing("Every function runs in the group that it asks for."));
section("ambiguities", note(plan.ambiguities.note),
  plan.ambiguities.rows.length ? ambiguityTable(plan.ambiguities.rows) : nothing("No declared functions conflict without an order."));
section("functions", note(plan.functions.note),
  plan.functions.rows.length ? functionTable(plan.functions.rows, colourOf) : nothing("No function is registered."));
section("dropped", report.dropped.length ? droppedTable(report.dropped) : nothing("No time was dropped."));
section("picture", report.picture.png ? card(picture()) : nothing(report.picture.note));
