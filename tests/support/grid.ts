import type { Locator, Page } from '@playwright/test';
import { pointAt } from './places.ts';

export const gridOf = (page: Page): Locator => page.getByRole('application');

/** Where a place is on screen. */
export function pointOf(page: Page, place: string): Promise<{ x: number; y: number }> {
  return gridOf(page)
    .locator('> svg')
    .evaluate((svg: SVGSVGElement, { x, y }) => {
      const onScreen = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()!);
      return { x: onScreen.x, y: onScreen.y };
    }, pointAt(place));
}

/** Clicks each place in turn, such as `'r1c1'` or the edge `'r1c1 r1c2'`. */
export async function clickOn(page: Page, ...places: string[]): Promise<void> {
  for (const place of places) {
    const { x, y } = await pointOf(page, place);
    await page.mouse.click(x, y);
  }
}

/** One drag through the places. */
export async function dragOver(page: Page, ...places: string[]): Promise<void> {
  for (const [index, place] of places.entries()) {
    const { x, y } = await pointOf(page, place);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

/** Takes a tool from beside the grid, or else from the palette. */
export async function takeTool(page: Page, name: string): Promise<void> {
  const tools = page.getByRole('navigation', { name: 'Tools' });
  await tools.waitFor();
  const besideGrid = tools.getByRole('button', { name, exact: true });
  if (await besideGrid.count()) return besideGrid.click();
  await tools.getByRole('button', { name: 'All clues' }).click();
  await page.getByRole('combobox', { name: 'Search the kinds of clue' }).fill(name);
  await page.getByRole('option').getByText(name, { exact: true }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

export async function pressKeys(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}
