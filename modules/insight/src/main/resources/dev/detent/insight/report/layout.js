// Lays the prerequisite graph out from top to bottom: a band for each group, and in it a row for each depth.

const NODE_WIDTH = 220;
const NODE_HEIGHT = 42;
const NODE_GAP = 10;
const ROW_GAP = 28;
const BAND_PADDING = 11;
const BAND_TITLE_WIDTH = 132;
const USUAL_WIDTH = 1130;
const MAX_NODES_IN_ROW = 4;

/** Gives each node its place, and each edge the stops that it passes through. */
function layOut(graph) {
  const nodes = graph.nodes.map(node => ({ ...node, width: NODE_WIDTH, before: [], waypoints: new Map() }));
  const edges = graph.edges.map(edge => ({ ...edge, from: nodes[edge.from], to: nodes[edge.to] }));
  const rows = assignRows(nodes, edges, graph.bands.length);
  const bands = graph.bands.map(title => ({ title }));
  const top = row => BAND_PADDING + row * (NODE_HEIGHT + ROW_GAP);
  rows.forEach(([node], row) => {
    bands[node.band].top ??= top(row) - BAND_PADDING;
    bands[node.band].bottom = top(row) + NODE_HEIGHT + BAND_PADDING;
  });
  const routes = edges.map(edge => ({ ...edge, stops: [edge.from, ...reserveWaypoints(edge, rows), edge.to] }));
  rows.forEach((items, row) => lineUp(items, top(row)));
  const width = Math.max(...rows.map(items => items.at(-1).x + items.at(-1).width)) + 2 * BAND_PADDING;
  return { nodes, routes, bands, width, height: bands.at(-1).bottom + 4 };
}

/** Grouping similar functions can create a cycle, so only the edges that follow the running order push a node down. */
function assignRows(nodes, edges, bandCount) {
  const rows = [];
  for (let band = 0; band < bandCount; band++) {
    const first = rows.length;
    for (const node of nodes.filter(other => other.band === band).sort((one, other) => one.order - other.order)) {
      const placed = edges.filter(edge => edge.to === node && edge.from.row !== undefined);
      node.row = Math.max(first, ...placed.map(edge => edge.from.row + 1));
      while (rows[node.row]?.length === MAX_NODES_IN_ROW) {
        node.row++;
      }
      (rows[node.row] ??= []).push(node);
    }
  }
  return rows;
}

/** An edge that skips rows gets a waypoint in each, which all edges from its node share. */
function reserveWaypoints({ from, to }, rows) {
  const waypoints = [];
  for (let row = from.row + 1; row < to.row; row++) {
    if (!from.waypoints.has(row)) {
      const waypoint = { width: 0, before: [waypoints.at(-1) ?? from] };
      from.waypoints.set(row, waypoint);
      rows[row].push(waypoint);
    }
    waypoints.push(from.waypoints.get(row));
  }
  if (from.row < to.row) {
    to.before.push(waypoints.at(-1) ?? from);
  }
  return waypoints;
}

const middleOf = item => item.x + item.width / 2;

/** Places each item of a row under its prerequisites, as nearly as its neighbours and the page's width allow. */
function lineUp(items, y) {
  const preferredX = item => item.before.reduce((sum, other) => sum + middleOf(other) / item.before.length, 0);
  items.sort((one, other) => preferredX(one) - preferredX(other));
  let free = BAND_TITLE_WIDTH;
  let slack = Math.max(0, items.reduce((room, item) => room - item.width - NODE_GAP, USUAL_WIDTH - free));
  for (const item of items) {
    item.x = clamp(preferredX(item) - item.width / 2, free, free + slack);
    slack -= item.x - free;
    item.y = y;
    free = item.x + item.width + NODE_GAP;
  }
}
