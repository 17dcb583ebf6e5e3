// Draws the prerequisite graph. Pointing at a node, or focusing it, brings out its neighbours.

function prerequisiteGraph(graph, colourOf) {
  const { nodes, routes, bands, width, height } = layOut(graph);
  const px = value => `${value}px`;
  const wires = routes.map(route => svg("path", {
    class: classes("edge", route.set && "through-set", route.demotes && "demotes"),
    d: route.from === route.to ? loopPath(route.from) : routePath(route.stops),
  }));
  const boxes = nodes.map(node => explain(html("div", {
    class: classes("node", colourOf(node.plugin), node.isSet && "set", node.demoted && "demoted", node.idle && "idle"),
    role: "img",
    style: { left: px(node.x), top: px(node.y), width: px(NODE_WIDTH) },
    onpointerenter: () => trace(node),
    onfocus: () => trace(node),
    onpointerleave: () => trace(),
    onblur: () => trace(),
  }, html("div", {}, node.name), html("div", {}, nodeCaption(node))), [node.name, nodeCaption(node), ...node.notes]));
  const place = box => nodes[boxes.indexOf(box)];
  const inReadingOrder = [...boxes].sort((one, other) => place(one).x - place(other).x || place(one).y - place(other).y);
  shareTabStop(inReadingOrder);

  const arrow = svg("marker", { id: "arrow", viewBox: "0 0 8 8", refX: 7, refY: 4, markerWidth: 8, markerHeight: 8, markerUnits: "userSpaceOnUse", orient: "auto" },
    svg("path", { d: "M0 0L8 4L0 8z" }));
  const canvas = html("div", { class: "graph", style: { width: px(width), height: px(height) } },
    bands.map(band => html("div", { class: "band", style: { left: px(band.left), width: px(band.right - band.left) } }, band.title)),
    svg("svg", { "aria-hidden": true }, arrow, wires),
    inReadingOrder);

  function trace(node) {
    const touches = route => route.from === node || route.to === node;
    const near = new Set([node, ...routes.filter(touches).flatMap(route => [route.from, route.to])]);
    canvas.classList.toggle("tracing", node !== undefined);
    wires.forEach((wire, index) => wire.classList.toggle("near", touches(routes[index])));
    boxes.forEach((box, index) => box.classList.toggle("near", near.has(nodes[index])));
  }

  return card(
    html("div", { class: "graph-scroll" }, canvas),
    legend([["stroke plain", "runs before"], ["stroke dashed plain", "through a set"], ["stroke warning", "demotes"]]));
}

function nodeCaption(node) {
  return node.isSet ? "set" : [node.count > 1 && counted(node.count, "function"), pluginName(node.plugin)].filter(Boolean).join(" · ");
}

function routePath(stops) {
  const level = stop => stop.y + stop.height / 2;
  return stops.slice(1).reduce((path, stop, index) => {
    const from = stops[index];
    const curve = `C${from.x + NODE_WIDTH + COLUMN_GAP / 2} ${level(from)} ${stop.x - COLUMN_GAP / 2 - 4} ${level(stop)} ${stop.x - 4} ${level(stop)}`;
    return `${path}${curve}H${stop.height ? stop.x : stop.x + NODE_WIDTH}`;
  }, `M${stops[0].x + NODE_WIDTH} ${level(stops[0])}`);
}

/** For functions of one fold that wait for each other. */
function loopPath(node) {
  return `M${node.x + NODE_WIDTH} ${node.y + 5}c16 -6 16 14 1 10`;
}
