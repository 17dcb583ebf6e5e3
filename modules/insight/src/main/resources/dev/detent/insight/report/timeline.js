// A tab for each frame whose spans the page has, with its lanes and what its critical path was spent on.

function timeline(frames, colourOf) {
  const panel = html("div", { role: "tabpanel" });
  const tabs = frames.map(frame => html("button", {
    type: "button",
    role: "tab",
    id: `frame-${frame.number}`,
    onfocus: () => select(frame.number),
    onclick: () => select(frame.number),
  }, html("span", {}, `${frame.role} · frame ${integer(frame.number)}`), html("b", {}, time(frame.nanos))));
  useRovingTabIndex(tabs);
  let selected;

  function select(number) {
    const index = frames.findIndex(frame => frame.number === number);
    const frame = frames[index];
    if (frame !== selected) {
      selected = frame;
      tabs.forEach(tab => tab.setAttribute("aria-selected", tab === tabs[index]));
      moveTabStop(tabs, tabs[index]);
      panel.setAttribute("aria-labelledby", tabs[index].id);
      panel.replaceChildren(
        ...lanes(frame, colourOf),
        html("div", { class: "steps" }, html("p", {}, keepUnitsWithNumbers(frame.explanation)), pathTable(frame, colourOf)));
    }
    return tabs[index];
  }

  select(frames[0].number);
  return { select, element: card(html("div", { class: "tabs", role: "tablist", "aria-label": "Frames" }, tabs), panel) };
}

function pathTable(frame, colourOf) {
  return table("On the critical path", [
    longColumn("Work", step => step.name),
    pluginColumn("Plugin", step => step.plugin, colourOf),
    textColumn("Group", step => step.group),
    numberColumn("Calls", step => step.calls, calls => (calls > 0 ? integer(calls) : "")),
    numberColumn("Time", step => step.nanos, time),
    numberColumn("On the median's path", step => step.usualNanos, nanos => (nanos > 0 ? time(nanos) : "")),
    shareColumn("Share", step => step.nanos / Math.max(1, frame.nanos), step => colourOf(step.plugin)),
  ], frame.steps);
}
