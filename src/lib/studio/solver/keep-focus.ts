import { on } from 'svelte/events';

/**
 * An attachment for a panel whose controls come and go. When the one that has the keyboard's focus goes, the browser
 * hands the keys to the page, where Enter edits the grid. This rests the focus on the section around it instead,
 * and moves it on to that section's `data-refocus` control as soon as there is one.
 */
export function keepFocus(panel: HTMLElement): () => void {
  let held: { control: Element; section: HTMLElement } | undefined;
  /** The section in which a `data-refocus` control was lost. */
  let waiting: HTMLElement | undefined;

  function hold({ target }: Event): void {
    if (!(target instanceof Element) || !target.matches(':focus-visible')) return;
    held = { control: target, section: target.closest('section') ?? panel };
  }

  function rest(place: HTMLElement): void {
    // Only for as long as it has the focus, or a click on the panel would take the keys from the grid.
    place.tabIndex = -1;
    place.focus({ preventScroll: true });
    const stop = on(place, 'blur', () => {
      if (document.activeElement === place) return;
      place.removeAttribute('tabindex');
      stop();
    });
  }

  function restore(): void {
    const { activeElement, body } = document;
    if (held && (activeElement === body || activeElement?.matches(':disabled'))) {
      const { control, section } = held;
      // A list that is sorted anew moves its rows, which costs them the focus too.
      if (control instanceof HTMLElement) control.focus({ preventScroll: true });
      if (document.activeElement === control && !control.matches(':disabled')) return;
      waiting = control.matches('[data-refocus]') ? section : undefined;
      rest(section.isConnected ? section : panel);
    }
    if (waiting === document.activeElement) waiting.querySelector<HTMLElement>('[data-refocus]')?.focus();
  }

  function leave({ target }: Event): void {
    if (!(target instanceof Node && panel.contains(target))) held = waiting = undefined;
  }

  const observer = new MutationObserver(restore);
  observer.observe(panel, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  const stops = [
    on(panel, 'focusin', hold),
    on(panel, 'keydown', hold),
    on(document, 'focusin', leave),
    on(document, 'pointerdown', () => (held = waiting = undefined), { capture: true }),
    () => observer.disconnect(),
  ];
  return () => stops.forEach((stop) => stop());
}
