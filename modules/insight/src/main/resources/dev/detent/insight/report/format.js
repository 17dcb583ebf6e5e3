// Numbers and names as the page shows them.

const threeDigits = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });
const wholeNumbers = new Intl.NumberFormat("en-US");

function time(nanos) {
  if (nanos >= 999.5e6) {
    return `${threeDigits.format(nanos / 1e9)} s`;
  }
  if (nanos >= 99950 || nanos === 0) {
    return `${threeDigits.format(nanos / 1e6)} ms`;
  }
  return nanos >= 999.5 ? `${threeDigits.format(nanos / 1e3)} µs` : `${threeDigits.format(nanos)} ns`;
}

const integer = count => wholeNumbers.format(count);
const counted = (count, noun) => `${integer(count)} ${noun}${count === 1 ? "" : "s"}`;
const percent = part => `${(100 * part).toFixed(1)}%`;
const pluginName = id => id || "engine";
const keepUnitsWithNumbers = text => text.replace(/(\d) (ms|s)\b/g, "$1\u00a0$2");
const threadName = thread => (thread === 0 ? "game thread" : `worker ${thread}`);

/** Round values from 0 up to a limit, about `count` of them. */
function roundSteps(limit, count) {
  const rough = Math.max(1, limit / count);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find(factor => power * factor >= rough);
  return Array.from({ length: Math.floor(limit / step) + 1 }, (_, index) => index * step);
}

/** Gives each plugin a CSS class for its colour, the most expensive first. */
function palette(costs) {
  const ids = costs.map(cost => cost.name).filter(Boolean).slice(0, 7);
  return id => (id === "" ? "series-engine" : ids.includes(id) ? `series-${ids.indexOf(id)}` : "series-rest");
}
