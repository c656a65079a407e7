/** Who a key is meant for: a field or dialog that has its own use for it, the grid, or the page as a whole. */
export function keyTarget({ target, key, defaultPrevented }: KeyboardEvent): 'taken' | 'grid' | 'page' {
  if (defaultPrevented || !(target instanceof Element)) return 'taken';
  const isField = target.matches('textarea, input:not([type=checkbox], [type=radio], [type=range])');
  if (isField || document.querySelector('[role=dialog], [role=menu]')) return 'taken';
  // A button has no use for the arrows, unless it is in a panel that they scroll.
  const passesArrows = key.startsWith('Arrow') && target.matches('button:not([role], [role=tabpanel] *)');
  return passesArrows || target.matches('body, [role=application]') ? 'grid' : 'page';
}
