// Draws one frame's spans in a lane for each thread, with the critical path running under them.

const RULER_HEIGHT = 20;
const CONTAINER_HEIGHT = 21;
const SPAN_HEIGHT = 24;
const LANE_HEIGHT = 36;
const MAX_ZOOM = 256;

const isContainer = span => span.kind === "GROUP" || span.kind === "WAVE";

function lanes(frame, colourOf) {
  const threads = [...new Set([0, ...frame.spans.map(span => span.thread), ...frame.path.map(segment => segment.thread)])]
    .sort((one, other) => one - other);
  const top = thread => RULER_HEIGHT + CONTAINER_HEIGHT + threads.indexOf(thread) * LANE_HEIGHT;
  const row = span => (isContainer(span) ? RULER_HEIGHT : top(span.thread));
  const across = nanos => `${(100 * nanos) / Math.max(1, frame.nanos)}%`;
  const height = top(threads.at(-1)) + LANE_HEIGHT;
  const spans = [...frame.spans].sort((one, other) => row(one) - row(other) || one.start - other.start);

  const boxes = spans.map(span => withTooltip(html("div", {
    class: classes("span", colourOf(span.plugin), isContainer(span) ? "holder" : span.kind === "WAIT" ? "wait" : !span.critical && "off-path"),
    role: "img",
    style: { left: across(span.start), width: across(span.nanos), top: `${row(span)}px` },
  }, html("span", {}, span.name)), describeSpan(span, frame)));
  useRovingTabIndex(boxes, (event, index) => {
    const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    return direction ? nearestInNextRow(spans, index, direction, row) : indexAfterKey(event, index, spans.length);
  });

  const track = html("div", { class: "track", style: { height: `${height}px` } },
    boxes, criticalPath(frame, thread => top(thread) + SPAN_HEIGHT + 4, height));
  const scroll = html("div", { class: "lane-scroll" }, track);
  let ticks = [];
  let zoom = 1;

  /** Zooms about a point: `anchor` is 0 at the left of the view and 1 at the right. */
  function zoomBy(factor, anchor = 0.5) {
    const held = (scroll.scrollLeft + anchor * scroll.clientWidth) / Math.max(1, scroll.scrollWidth);
    zoom = clamp(zoom * factor, 1, MAX_ZOOM);
    track.style.width = `${100 * zoom}%`;
    ticks.forEach(tick => tick.remove());
    ticks = roundSteps(frame.nanos, clamp(innerWidth / 120, 3, 9) * zoom).map((nanos, _, all) =>
      html("div", { class: "tick", style: { left: across(nanos) } }, rulerLabel(nanos, all[1] ?? 1)));
    track.prepend(...ticks);
    scroll.scrollLeft = held * scroll.scrollWidth - anchor * scroll.clientWidth;
  }

  const anchorAt = x => clamp((x - scroll.getBoundingClientRect().left) / scroll.clientWidth, 0, 1);
  scroll.addEventListener("wheel", event => {
    if (event.ctrlKey || event.metaKey) {
      event.preventDefault();
      zoomBy(2 ** (-event.deltaY / 200), anchorAt(event.clientX));
    }
  }, { passive: false });
  scroll.addEventListener("dblclick", event => zoomBy(4, anchorAt(event.clientX)));
  scroll.addEventListener("keydown", event => {
    const factor = { "+": 2, "=": 2, "-": 0.5 }[event.key];
    if (factor && !event.ctrlKey && !event.metaKey) {
      zoomBy(factor, anchorAt(event.target.getBoundingClientRect().left));
    }
  });
  zoomBy(1);

  const plugins = new Set(spans.filter(span => !isContainer(span) && span.kind !== "WAIT").map(span => span.plugin));
  return [
    html("div", { class: "lanes" },
      html("div", { class: "lane-names" },
        threads.map(thread => html("div", { style: { top: `${top(thread)}px` } }, threadName(thread)))),
      scroll),
    html("div", { class: "toolbar" },
      legend([
        ["stroke critical", "critical path"],
        ...[...plugins].slice(0, 12).map(id => [colourOf(id), pluginName(id)]),
        spans.some(span => span.kind === "WAIT") && ["wait", "waiting for workers"],
      ]),
      html("div", { class: "zoom" },
        button("−", () => zoomBy(0.5), { "aria-label": "Zoom out" }),
        button("+", () => zoomBy(2), { "aria-label": "Zoom in", title: "Or double-click, or Ctrl and the wheel" }),
        button("Fit", () => zoomBy(0)))),
  ];
}

function rulerLabel(nanos, step) {
  return `${(nanos / 1e6).toFixed(clamp(6 - Math.floor(Math.log10(step)), 0, 6))} ms`;
}

function criticalPath(frame, level, height) {
  const x = nanos => (1000 * nanos) / Math.max(1, frame.nanos);
  const hops = frame.path.slice(1).map((segment, index) => [frame.path[index], segment]).filter(([from, to]) => from.end === to.start);
  return svg("svg", { viewBox: `0 0 1000 ${height}`, preserveAspectRatio: "none", "aria-hidden": true },
    svg("path", { class: "path", d: frame.path.map(segment => `M${x(segment.start)} ${level(segment.thread)}H${x(segment.end)}`).join("") }),
    svg("path", { class: "path hop", d: hops.map(([from, to]) => `M${x(to.start)} ${level(from.thread)}V${level(to.thread)}`).join("") }));
}

function nearestInNextRow(spans, index, direction, row) {
  const rows = [...new Set(spans.map(row))];
  const wanted = rows[rows.indexOf(row(spans[index])) + direction];
  const middle = spans[index].start + spans[index].nanos / 2;
  const distance = span => Math.max(span.start - middle, middle - span.start - span.nanos);
  const [nearest] = spans.filter(span => row(span) === wanted).sort((one, other) => distance(one) - distance(other));
  return nearest ? spans.indexOf(nearest) : index;
}

function describeSpan(span, frame) {
  const runsCode = !isContainer(span) && span.kind !== "WAIT" && span.kind !== "MERGED";
  return [
    span.name,
    `${time(span.nanos)}, ${percent(span.nanos / Math.max(1, frame.nanos))} of the frame, from ${time(span.start)}`,
    runsCode && [pluginName(span.plugin), span.group, span.calls > 0 && counted(span.calls, "call")].filter(Boolean).join(" · "),
    span.class,
    span.kind === "INTERLEAVED" && "It took turns with its neighbours; this is the sum of its turns",
    span.kind === "WAIT" && "The game thread stood idle until workers were done",
    span.critical && span.kind !== "WAIT" && "On the critical path",
  ];
}
