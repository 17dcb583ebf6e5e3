// Draws the chart of frame times: the percentiles, and a bar for each frame or range of frames.

function frameTimes(report, showFrame) {
  const { times, history } = report;
  const plot = html("div", {
    class: "chart",
    tabindex: 0,
    role: "slider",
    "aria-label": "Frame times. The arrow keys choose a frame, and Enter opens its timeline if it has one",
    "aria-valuemin": 0,
    "aria-valuemax": history.length - 1,
    "aria-valuenow": 0,
  });
  const cursor = svg("line", { class: "cursor", y1: 0, visibility: "hidden" });
  const contains = (range, frame) => frame.number >= range.first && frame.number < range.first + range.frames;
  const timelineIn = range => report.frames.find(frame => contains(range, frame));
  let logarithmic = times.max > 8 * times.median;
  let chosen = 0;
  let scale;

  function draw() {
    scale = chartScale(report, plot.clientWidth, plot.clientHeight, logarithmic);
    cursor.setAttribute("y2", scale.bottom);
    plot.replaceChildren(svg("svg", { "aria-hidden": true }, chartAxes(scale, report), chartBars(scale, report), cursor));
  }

  function choose(index) {
    chosen = index;
    const range = history[index];
    const x = scale.x(range.first + range.frames / 2);
    const lines = describeRange(range, timelineIn(range));
    const box = plot.getBoundingClientRect();
    fill(cursor, { x1: x, x2: x, visibility: "visible" }, []);
    fill(plot, { "aria-valuenow": index, "aria-valuetext": lines.filter(Boolean).join(". ") }, []);
    showTooltip(lines, box.left + x, box.top);
  }

  function leave() {
    cursor.setAttribute("visibility", "hidden");
    hideTooltip();
  }

  // A bar can be narrower than a pixel, so the pointer takes the tallest of those near it.
  function point(event) {
    const x = event.clientX - plot.getBoundingClientRect().left;
    const isNear = range => scale.x(range.first) <= x + 4 && scale.x(range.first + range.frames) >= x - 4;
    const near = history.filter(isNear).sort((one, other) => other.max - one.max);
    if (near.length) {
      choose(history.indexOf(near.find(timelineIn) ?? near[0]));
    }
  }

  function open() {
    const frame = timelineIn(history[chosen]);
    if (frame) {
      leave();
      showFrame(frame.number);
    }
  }

  function press(event) {
    const next = indexAfterKey(event, chosen, history.length, 50);
    if (next !== undefined) {
      event.preventDefault();
      choose(next);
    } else if (event.key === "Enter") {
      open();
    }
  }

  const toggle = button("Log scale", () => {
    logarithmic = !logarithmic;
    toggle.setAttribute("aria-pressed", logarithmic);
    draw();
  }, { "aria-pressed": logarithmic });
  fill(plot, { onpointermove: point, onpointerdown: point, onpointerleave: leave, onblur: leave, onclick: open, onkeydown: press }, []);
  new ResizeObserver(draw).observe(plot);

  return card(
    definitions("stats", [
      ["Median", time(times.median)],
      ["Mean", time(times.mean)],
      ["90th percentile", time(times.p90)],
      ["99th percentile", time(times.p99)],
      ["Slowest", time(times.max)],
      [`Over ${time(times.budget)}`, `${integer(times.overBudget)} of ${integer(times.count)}`],
    ]),
    plot,
    html("div", { class: "toolbar" }, legend([
      ["accent", history.length < times.count ? "mean of a stretch of frames, with its slowest behind" : "frame time"],
      ["ring", "has a timeline"],
      times.budget <= times.max && ["stroke dashed plain", `budget of ${time(times.budget)}`],
      report.dropped.length > 0 && ["warning", "dropped time"],
    ]), toggle));
}

function chartScale({ times, history }, width, height, logarithmic) {
  const [left, top, bottom] = [54, 8, height - 22];
  const high = Math.max(10, times.max);
  const least = Math.max(1, Math.min(...history.map(range => range.mean)));
  const low = 10 ** Math.floor(Math.log10(least / 1.5));
  const part = nanos => (logarithmic ? Math.log(Math.max(nanos, low) / low) / Math.log(high / low) : nanos / high);
  const decades = Array.from({ length: Math.floor(Math.log10(high / low)) + 1 }, (_, power) => low * 10 ** power);
  return {
    left,
    bottom,
    right: width - 8,
    x: frame => left + ((frame - history[0].first) / times.count) * (width - left - 8),
    y: nanos => bottom - part(nanos) * (bottom - top),
    levels: logarithmic ? decades : roundSteps(high, 4),
  };
}

function chartAxes({ x, y, left, right, bottom, levels }, { times, history }) {
  const rule = (cssClass, nanos) => svg("line", { class: cssClass, x1: left, x2: right, y1: y(nanos), y2: y(nanos) });
  const frames = roundSteps(times.count, Math.max(4, (right - left) / 110))
    .map(count => history[0].first + count - 1)
    .slice(1);
  return [
    ...levels.flatMap(nanos => [
      rule("grid", nanos),
      svg("text", { x: left - 8, y: y(nanos) + 4, "text-anchor": "end" }, time(nanos)),
    ]),
    ...frames.map(frame => svg("text", {
      x: x(frame + 0.5),
      y: bottom + 18,
      "text-anchor": x(frame) > right - 30 ? "end" : "middle",
    }, integer(frame))),
    times.budget <= times.max && rule("budget", times.budget),
  ];
}

function chartBars({ x, y, bottom }, { history, frames }) {
  const bars = (cssClass, ranges, top, base) => svg("path", {
    class: cssClass,
    d: ranges.map(range => {
      const width = x(range.first + range.frames) - x(range.first);
      return `M${x(range.first)} ${base}V${top(range)}h${width > 5 ? width - 1 : Math.max(1, width)}V${base}z`;
    }).join(""),
  });
  return [
    bars("peak", history, range => y(range.max), bottom),
    bars("mean", history, range => y(range.mean), bottom),
    bars("drop", history.filter(range => range.dropped > 0), () => bottom + 1, bottom + 5),
    ...frames.map(frame => svg("circle", { class: "shown", cx: x(frame.number + 0.5), cy: y(frame.nanos), r: 3.5 })),
  ];
}

function describeRange(range, frame) {
  const isOne = range.frames === 1;
  return [
    isOne ? `Frame ${integer(range.first)}` : `Frames ${integer(range.first)} to ${integer(range.first + range.frames - 1)}`,
    isOne ? time(range.max) : `mean ${time(range.mean)}, slowest ${time(range.max)}`,
    range.dropped > 0 && `${time(range.dropped)} dropped`,
    frame && `Click for the timeline of frame ${integer(frame.number)}`,
  ];
}
