// The one tooltip, for the pointer and for the keyboard.

const tooltip = document.getElementById("tooltip");

function showTooltip(lines, x, y) {
  tooltip.replaceChildren(...lines.filter(Boolean).map(line => html("div", {}, line)));
  Object.assign(tooltip.style, { left: 0, top: 0 });
  tooltip.hidden = false;
  const { width, height } = tooltip.getBoundingClientRect();
  tooltip.style.left = `${clamp(x + 12, 8, document.documentElement.clientWidth - width - 8)}px`;
  tooltip.style.top = `${Math.max(8, y + height + 24 < innerHeight ? y + 14 : y - height - 28)}px`;
}

function hideTooltip() {
  tooltip.hidden = true;
}

/** Gives an element a tooltip, which is also what a screen reader says of it. */
function withTooltip(element, lines) {
  element.setAttribute("aria-label", lines.filter(Boolean).join(". "));
  element.addEventListener("pointermove", event => showTooltip(lines, event.clientX, event.clientY));
  element.addEventListener("focus", () => {
    if (element.matches(":focus-visible")) {
      element.scrollIntoView({ block: "nearest", inline: "nearest" });
      const box = element.getBoundingClientRect();
      showTooltip(lines, box.left, box.bottom - 6);
    }
  });
  element.addEventListener("pointerleave", hideTooltip);
  element.addEventListener("blur", hideTooltip);
  return element;
}

addEventListener("keydown", event => event.key === "Escape" && hideTooltip());
addEventListener("wheel", hideTooltip, { passive: true });
