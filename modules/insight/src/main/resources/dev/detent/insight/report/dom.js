// Makes elements. Text only ever becomes text nodes, so no name can be read as markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "style") {
      Object.assign(element.style, value);
    } else if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), value);
    } else {
      element.setAttribute(name, value);
    }
  }
  element.append(...children.flat().filter(child => child || child === 0));
  return element;
}

function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

const card = (...children) => html("div", { class: "card" }, ...children);
const note = text => text && html("p", { class: "note" }, text);
const button = (label, onclick, attributes = {}) => html("button", { type: "button", onclick, ...attributes }, label);
const swatch = cssClass => html("span", { class: `swatch ${cssClass}` });
const classes = (...names) => names.filter(Boolean).join(" ");
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

function legend(entries) {
  return html("div", { class: "legend" }, entries.filter(Boolean).map(([cssClass, text]) => html("span", {}, swatch(cssClass), text)));
}

function definitions(cssClass, pairs) {
  return html("dl", { class: cssClass }, pairs.map(([term, value]) => html("div", {}, html("dt", {}, term), html("dd", {}, value))));
}
