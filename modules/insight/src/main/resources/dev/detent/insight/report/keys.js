// Keyboard navigation: a group of elements is one stop for the Tab key, and the arrow keys move within it.

/** The index that a key leads to, or undefined if it is not one that moves. */
function indexAfterKey(event, index, count, page = 10) {
  const target = {
    ArrowLeft: index - 1,
    ArrowUp: index - 1,
    ArrowRight: index + 1,
    ArrowDown: index + 1,
    PageUp: index - page,
    PageDown: index + page,
    Home: 0,
    End: count - 1,
  }[event.key];
  return target === undefined || event.altKey || event.metaKey ? undefined : clamp(target, 0, count - 1);
}

function useRovingTabIndex(elements, move = (event, index) => indexAfterKey(event, index, elements.length)) {
  elements.forEach((element, index) => {
    element.tabIndex = index === 0 ? 0 : -1;
    element.addEventListener("focus", () => moveTabStop(elements, element));
    element.addEventListener("keydown", event => {
      const next = move(event, index);
      if (next !== undefined) {
        event.preventDefault();
        elements[next].focus();
      }
    });
  });
}

function moveTabStop(elements, chosen) {
  elements.forEach(element => (element.tabIndex = element === chosen ? 0 : -1));
}
