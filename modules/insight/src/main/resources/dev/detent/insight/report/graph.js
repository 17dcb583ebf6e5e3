// Draws the prerequisite graph. Pointing at a node, or focusing it, highlights its neighbours.

function prerequisiteGraph(graph, colourOf) {
  const { nodes, routes, bands, width, height } = layOut(graph);
  const px = value => `${value}px`;
  const edgePaths = routes.map(route => svg("path", {
    class: classes("edge", route.set && "through-set", route.demotes && "demotes"),
    d: route.from === route.to ? loopPath(route.from) : routePath(route.stops),
  }));
  const boxes = nodes.map(node => withTooltip(html("div", {
    class: classes("node", colourOf(node.plugin), node.isSet && "set", node.demoted && "demoted", node.idle && "idle"),
    role: "img",
    style: { left: px(node.x), top: px(node.y), width: px(NODE_WIDTH) },
    onpointerenter: () => highlight(node),
    onfocus: () => highlight(node),
    onpointerleave: () => highlight(),
    onblur: () => highlight(),
  }, html("div", {}, node.name), html("div", {}, nodeCaption(node))), [node.name, nodeCaption(node), ...node.notes]));
  const place = box => nodes[boxes.indexOf(box)];
  const inReadingOrder = [...boxes].sort((one, other) => place(one).y - place(other).y || place(one).x - place(other).x);
  useRovingTabIndex(inReadingOrder);

  const arrow = svg("marker", { id: "arrow", viewBox: "0 0 8 8", refX: 7, refY: 4, markerWidth: 8, markerHeight: 8, markerUnits: "userSpaceOnUse", orient: "auto" },
    svg("path", { d: "M0 0L8 4L0 8z" }));
  const canvas = html("div", { class: "graph", style: { minWidth: px(width), height: px(height) } },
    bands.map(band => html("div", { class: "band", style: { top: px(band.top), height: px(band.bottom - band.top) } }, band.title)),
    svg("svg", { "aria-hidden": true }, arrow, edgePaths),
    inReadingOrder);

  function highlight(node) {
    const touches = route => route.from === node || route.to === node;
    const near = new Set([node, ...routes.filter(touches).flatMap(route => [route.from, route.to])]);
    canvas.classList.toggle("tracing", node !== undefined);
    edgePaths.forEach((path, index) => path.classList.toggle("near", touches(routes[index])));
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
  return stops.slice(1).reduce((path, stop, index) => {
    const from = stops[index];
    const [leave, reach] = [from.y + NODE_HEIGHT + ROW_GAP / 2, stop.y - ROW_GAP / 2 - 6];
    const curve = `C${middleOf(from)} ${leave} ${middleOf(stop)} ${reach} ${middleOf(stop)} ${stop.y - 6}`;
    return `${path}${curve}V${stop.width ? stop.y : stop.y + NODE_HEIGHT}`;
  }, `M${middleOf(stops[0])} ${stops[0].y + NODE_HEIGHT}`);
}

/** For functions of one node that wait for each other. */
function loopPath(node) {
  return `M${node.x + NODE_WIDTH - 36} ${node.y + NODE_HEIGHT}c0 16 20 16 20 0`;
}
