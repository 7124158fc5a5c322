/** A `ref` that gives its element the focus when it appears. */
export function focusOnMount(element: HTMLElement | null): void {
  element?.focus();
}
