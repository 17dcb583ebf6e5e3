// Lays the prerequisite graph out from left to right: a band for each group, and in it a column for each depth.

const NODE_WIDTH = 148;
const NODE_HEIGHT = 42;
const COLUMN_GAP = 28;
const BAND_PADDING = 10;
const BAND_TITLE_HEIGHT = 28;
const ROW_GAP = 10;

/** Gives each node its place, and each edge the points that it passes through. */
function layOut(graph) {
  const nodes = graph.nodes.map(node => ({ ...node, height: NODE_HEIGHT, before: [], passes: new Map() }));
  const edges = graph.edges.map(edge => ({ ...edge, from: nodes[edge.from], to: nodes[edge.to] }));
  const columns = assignColumns(nodes, edges, graph.bands.length);
  const routes = edges.map(edge => ({ ...edge, stops: [edge.from, ...reservePasses(edge, columns), edge.to] }));
  const bands = graph.bands.map(title => ({ title }));
  let x = BAND_PADDING;
  columns.forEach((column, index) => {
    const band = bands[column[0].band];
    band.left ??= x - BAND_PADDING;
    band.right = x + NODE_WIDTH + BAND_PADDING;
    stack(column, x);
    x += NODE_WIDTH + COLUMN_GAP + (columns[index + 1]?.[0].band === column[0].band ? 0 : BAND_PADDING / 2);
  });
  const height = Math.max(...columns.map(column => column.at(-1).y + column.at(-1).height)) + BAND_PADDING;
  return { nodes, routes, bands, height, width: Math.max(...bands.map(band => band.right)) };
}

/** Folding can close a cycle, so only the edges that follow the running order push a node to the right. */
function assignColumns(nodes, edges, bandCount) {
  const columns = [];
  for (let band = 0; band < bandCount; band++) {
    const first = columns.length;
    for (const node of nodes.filter(other => other.band === band).sort((one, other) => one.order - other.order)) {
      const placed = edges.filter(edge => edge.to === node && edge.from.column !== undefined);
      node.column = Math.max(first, ...placed.map(edge => edge.from.column + 1));
      (columns[node.column] ??= []).push(node);
    }
  }
  return columns;
}

/** An edge that skips columns takes a thin place in each, which all edges from its node share. */
function reservePasses({ from, to }, columns) {
  const passes = [];
  for (let column = from.column + 1; column < to.column; column++) {
    if (!from.passes.has(column)) {
      const pass = { height: 0, before: [passes.at(-1) ?? from] };
      from.passes.set(column, pass);
      columns[column].push(pass);
    }
    passes.push(from.passes.get(column));
  }
  if (from.column < to.column) {
    to.before.push(passes.at(-1) ?? from);
  }
  return passes;
}

/** Puts each as nearly level with what leads to it as those above allow. */
function stack(column, x) {
  const middle = item => item.y + item.height / 2;
  const wish = item => (item.before.length ? item.before.reduce((sum, other) => sum + middle(other), 0) / item.before.length : 1e6);
  column.sort((one, other) => wish(one) - wish(other));
  let free = BAND_TITLE_HEIGHT;
  for (const item of column) {
    item.x = x;
    item.y = item.height > 0 && item.before.length ? Math.max(free, Math.min(free + 2 * NODE_HEIGHT, wish(item) - item.height / 2)) : free;
    free = item.y + item.height + ROW_GAP;
  }
}
