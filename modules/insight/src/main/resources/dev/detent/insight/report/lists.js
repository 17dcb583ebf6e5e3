// The tables of costs, demotions, ambiguities, functions and dropped time.

function pluginColumn(title, id, colourOf) {
  return textColumn(title, row => pluginName(id(row)), row => [swatch(colourOf(id(row))), pluginName(id(row))]);
}

function costTables({ costs, times }, colourOf) {
  const total = Math.max(1, costs.byPlugin.reduce((sum, cost) => sum + cost.nanos, 0));
  const perFrame = numberColumn("Per frame", cost => cost.nanos / times.count, time);
  const inAll = numberColumn("Total", cost => cost.nanos, time);
  const share = colour => shareColumn("Share", cost => cost.nanos / total, colour);
  const plain = () => "";
  return [
    html("div", { class: "columns" },
      card(table("By plugin", [
        pluginColumn("Plugin", cost => cost.name, colourOf), perFrame, inAll, share(cost => colourOf(cost.name)),
      ], costs.byPlugin)),
      card(table("By group", [textColumn("Group", cost => cost.name), perFrame, inAll, share(plain)], costs.byGroup))),
    card(table("By class", [
      longColumn("Class or step", cost => cost.name, cost => withDimPackage(cost.name)),
      numberColumn("Calls", cost => cost.calls, calls => (calls > 0 ? integer(calls) : "")),
      numberColumn("Per call", cost => (cost.calls > 0 ? cost.nanos / cost.calls : 0), nanos => (nanos > 0 ? time(nanos) : "")),
      perFrame, inAll, share(plain),
    ], costs.byClass)),
  ];
}

function withDimPackage(name) {
  const [prefix] = name.match(/^(?:[a-z]\w*\.)+(?=[A-Z])/) ?? [""];
  return [html("span", { class: "dim" }, prefix), name.slice(prefix.length)];
}

function demotionTable(rows) {
  return card(table("Moved to a later group", [
    longColumn("Function", row => row.name),
    numberColumn("Count", row => row.count, integer),
    textColumn("Asked for", row => row.requestedGroup),
    textColumn("Runs in", row => row.group),
    longColumn("Why", row => row.explanation.join(" "), row => html("ol", { class: "demotion-chain" }, row.explanation.map(line => html("li", {}, line)))),
  ], rows));
}

function ambiguityTable(rows) {
  return card(table("In conflict, with no order", [
    longColumn("Runs first", row => row.first),
    longColumn("Runs second", row => row.second),
    longColumn("Conflict over", row => row.conflict),
    longColumn("Give the second", row => row.remedy),
  ], rows));
}

function functionTable(rows, colourOf) {
  const inOrder = rows.map((row, index) => ({ ...row, index }));
  return card(table("In running order", [
    numberColumn("#", row => row.index + 1, integer),
    longColumn("Function", row => row.name),
    numberColumn("Count", row => row.count, integer),
    pluginColumn("Plugin", row => row.plugin, colourOf),
    textColumn("Group", row => row.group),
    longColumn("Notes", row => row.notes.join("; ")),
  ], inOrder));
}

function droppedTable(rows) {
  return card(table("Time that passed and was not simulated", [
    longColumn("Cause", row => row.cause),
    numberColumn("Time", row => row.nanos, time),
    numberColumn("Frames", row => row.frames, integer),
    numberColumn("First in frame", row => row.firstFrame, integer),
  ], rows));
}
