import { clickOn, dragOver, takeTool } from '../support/grid.ts';
import { emptyPuzzle, expect, openPuzzle, test, untilSaved } from '../support/studio.ts';

test('a design binds the hand, and is there after a reload and in a second tab', async ({
  page,
  context,
}) => {
  await openPuzzle(page, emptyPuzzle('pentominoku'));
  await page.getByLabel('Symmetry').selectOption('Half turn');
  await takeTool(page, 'Star');
  await clickOn(page, 'r1c1');
  await takeTool(page, 'Lock');
  await clickOn(page, 'r9c9');
  await takeTool(page, 'Keep clear');
  await dragOver(page, 'r5c4', 'r5c6');
  await untilSaved(page);

  await page.reload();
  await takeTool(page, 'Star');
  await clickOn(page, 'r1c1');
  await expect(page.getByText('Star r9c9 is locked.')).toBeVisible();

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByTestId('design').locator('.barred')).toHaveCount(1);
  await page.keyboard.press('Control+z');
  await expect(other.getByTestId('design').locator('.barred')).toHaveCount(0);
  await other.close();

  const shapes = page.getByRole('list', { name: 'Shapes' }).getByRole('listitem');
  await expect(shapes.first()).toBeInViewport();
  await page.getByRole('button', { name: 'Play-test' }).click();
  await page.getByRole('button', { name: 'Back to setting' }).waitFor();
  await expect(shapes.last()).toBeInViewport();
  await expect(page.getByRole('region', { name: 'Rules' }).getByRole('img')).toHaveCount(0);
});
