import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';
import { test } from '../browser-test.ts';
import { button, editor, result } from './spec-kit.ts';
import { encodeFragment } from './storage/share-link.ts';

const source = `row .req q0
sum .req q8
.macro turn x
    vext.32 \\x, \\x, \\x, #1
.endm
f:  vld1.32 {row}, [r1]
    mov r2, #3
1:  turn row
    vadd.i32 sum, row, row
    subs r2, r2, #1
    bne 1b
    vst1.32 {sum}, [r0]
    bx lr
`;

const line = (page: Page, text: string): Locator => editor(page).locator('.cm-line', { hasText: text }).first();
const now = (page: Page): Locator => page.getByRole('region', { name: 'This step' });
const lanes = (page: Page, name: string): Locator => page.locator(`.wb-panel [data-register="${name}"] button`);
const diagnostics = (page: Page): Locator => page.getByRole('list', { name: 'Diagnostics' });

async function openProgram(page: Page, text: string): Promise<void> {
  const args = ['out:16', 'secret:01000000020000000300000004000000'];
  const program = { core: 'cortex-a8', entry: 'f', args, files: [{ name: 'f.S', text }] };
  await page.goto(`./workbench/${await encodeFragment({ program })}`);
}

async function addLine(page: Page, after: string, text: string): Promise<void> {
  await line(page, after).click({ position: { x: 20, y: 8 } });
  await page.keyboard.press('End');
  await page.keyboard.insertText(`\n${text}`);
}

test('an edit to a kernel changes its cycles, can be compared, and survives a reload and a reset', async ({ page }) => {
  await page.goto('./workbench/?kernel=salsa20/neon1/cortex-a8');
  await expect(result(page)).toContainText(/\d cycles/);
  await button(page, 'Pin').click();
  await addLine(page, 'double_round:', 'vmul.i32 diag_a, diag_a, diag_a');
  await expect(result(page)).toContainText(/\+\d+output differs/);
  await expect(page.locator('.cm-merge-b .wb-slower').first()).toHaveText(/\+\d+/);
  await expect(page.locator('.cm-merge-b .cm-changedLine')).toContainText('vmul');

  await page.reload();
  await expect(line(page, 'vmul')).toBeVisible();
  await button(page, 'Compare').click();
  await button(page, 'Reset').click();
  await expect(line(page, 'vmul')).toHaveCount(0);
  await expect(page.locator('.wb-cycles').first()).toHaveText(/\d/);
  await button(page, 'Drafts').click();
  await page.getByRole('button', { name: /neon1\.S, \d+ lines/ }).click();
  await expect(result(page)).toContainText('output differs');
});

test('variables are stepped by name, and too many are an error at their line', async ({ page }) => {
  await openProgram(page, source.replace('row .req q0\nsum .req q8', '.var q row, sum\n.var r a, b, c, d'));
  await button(page, 'Step').click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('F10');
  await expect(now(page)).toContainText(/line 8 1: turn row\s*line 4 vext.32/);
  await expect(now(page).getByRole('img')).toHaveAccessibleName(/^row gets row lane 1/);
  await expect(page.locator('.wb-panel [data-register="q0"]')).toContainText('row');

  await addLine(page, 'bne 1b', 'ldm r1, {a, b, c, d}');
  await expect(diagnostics(page)).toContainText('4 values are live here, but only 3 are free. Live: a, b, c, d.');
});

test('a run is stepped both ways by keyboard, lane by lane, and a link carries the step', async ({ page, context }) => {
  await openProgram(page, source);
  await button(page, 'Step').click();
  await expect(lanes(page, 'q0')).toHaveText(['00000001', '00000002', '00000003', '00000004']);
  await expect(lanes(page, 'q0').first()).toHaveAttribute('data-secret');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('F10');
  await expect(now(page)).toContainText(/line 8 1: turn row\s*line 4 vext.32/);
  await expect(now(page).getByRole('img')).toHaveAccessibleName(
    'row gets row lane 1, row lane 2, row lane 3, row lane 0.',
  );
  await expect(lanes(page, 'q0')).toHaveText(['00000002', '00000003', '00000004', '00000001']);
  await page.keyboard.press('F11');
  await expect(page.getByRole('region', { name: 'Pipeline' })).toContainText(
    /waited \d+ cycles? for row, from the vext.8 on line 4/,
  );
  expect((await new AxeBuilder({ page }).options({ preload: false }).analyze()).violations).toEqual([]);

  const position = page.getByRole('slider', { name: 'Position in the run' });
  await page.keyboard.press(']');
  await expect(position).toHaveValue('5');
  await page.locator('.cm-lineNumbers').getByText('9', { exact: true }).click();
  await page.keyboard.press('F8');
  await expect(position).toHaveValue('7');
  await page.keyboard.press('Shift+F8');
  await expect(position).toHaveValue('3');
  await position.press('End');
  await button(page, 'Memory').click();
  await page.locator('[data-area="argument 1"]').getByText('00000008').click();
  await expect(now(page)).toContainText('Stored 16 bytes at argument 1 + 0.');
  await button(page, 'Registers').click();
  await button(page, '64').click();
  await lanes(page, 'q8').first().click();
  await expect(position).toHaveValue('11');

  await button(page, 'Share').click();
  const other = await context.newPage();
  await other.goto(await page.getByLabel('Share link').inputValue());
  await expect(other.getByRole('slider', { name: 'Position in the run' })).toHaveValue('11');
  await expect(lanes(other, 'q8')).toHaveText(['0000000200000008', '0000000600000004']);
  await expect(other.locator('.cm-lineNumbers .wb-breakpoint')).toHaveText('9');
});

test('the editor explains an instruction and completes the names of registers', async ({ page }) => {
  await openProgram(page, source);
  await expect(result(page)).toContainText('cycles');
  await editor(page).getByText('vext.32').hover();
  await expect(page.locator('.wb-help')).toContainText(/rotates the lanes.*Cortex-A8: latency.*ran 3 times/s);
  await expect(page.locator('.wb-help').getByRole('img')).toBeVisible();
  await addLine(page, 'mov r2', 'veor row, ');
  await page.keyboard.type('su');
  await expect(page.getByRole('option', { name: /^sum/ })).toBeVisible();
});

test('links, whole or damaged, leave a draft as it was', async ({ page }) => {
  await page.goto('./workbench/?core=cortex-a8');
  await addLine(page, 'mix:', '@ <b>mine</b>');
  await openProgram(page, source);
  await addLine(page, 'mov r2', '@ theirs');
  await page.goto('./workbench/?core=cortex-a8#state=1.eJyrVi');
  await expect(page.getByRole('alert')).toContainText('This link is damaged');
  await expect(line(page, '@ theirs')).toBeVisible();
  await button(page, 'Drafts').click();
  await page.getByRole('button', { name: /mix\.S, \d+ lines/ }).click();
  await expect(line(page, '@ <b>mine</b>')).toBeVisible();
});

test('a file saved on Windows opens as a draft of its own, with its lines in place', async ({ page }) => {
  await openProgram(page, 'f: bx lr');
  await button(page, 'Files').click();
  const buffer = Buffer.from(`\ufeff${source.replaceAll('\n', '\r\n')}`);
  await page.getByLabel('Open your own').setInputFiles({ name: 'mine.s', mimeType: 'text/plain', buffer });
  await expect(result(page)).toContainText(/\d cycles/);
  await line(page, 'vadd').click();
  await page.keyboard.press('F4');
  await expect(now(page)).toContainText('line 9 vadd.i32 sum, row, row');
  await page.reload();
  await expect(button(page, 'mine.s')).toBeVisible();
});

test('mistakes are named at their line, and a run can be stepped up to its crash', async ({ page }) => {
  await openProgram(page, 'f:  mov r2, #0\n    ldr r3, [r2]\n    bx lr\n');
  await expect(diagnostics(page)).toContainText(/Crash line 2/);
  await button(page, 'Step').click();
  await expect(now(page)).toContainText('mov r2, #0');
  await addLine(page, 'mov r2', 'frob r1');
  await expect(diagnostics(page)).toContainText(/Error line 2/);
  await expect(page.locator('.cm-lintRange-error').first()).toContainText('frob');
  await expect(result(page)).toContainText('It does not build');
});

test('a long run is stepped to its end, and a part that cannot be fetched says so', async ({ page, errors }) => {
  await openProgram(page, 'f:  ldr r2, =101000\n1:  subs r2, r2, #1\n    bne 1b\n    bx lr\n');
  await expect(page.getByText(/^202,000 instructions in/)).toBeVisible();
  const position = page.getByRole('slider', { name: 'Position in the run' });
  await button(page, 'Continue').click();
  await expect(position).toHaveAttribute('aria-valuetext', '202,002 of 202,002');
  await position.fill('201001');
  await expect(lanes(page, 'r2')).toHaveText('000001f3');

  await page.route('**/api/**', (route) => route.abort());
  await position.fill('100001');
  await expect(page.getByText(/^Step 100,002 could not be recorded/)).toBeVisible();
  await expect(position).toHaveValue('201001');
  await expect(lanes(page, 'r2')).toHaveText('000001f3');
  expect(errors.splice(0)).toEqual([expect.stringContaining('api/runs')]);
});

test('the first move in a long wasm run reaches its end, and a late crash has its line', async ({ page }) => {
  const text = 'void f(volatile int *out) {\n  for (int i = 0; i < 70000; i++) *out = i;\n}';
  const program = { core: 'wasm', entry: 'f', args: ['out:4'], files: [{ name: 'f.c', text }] };
  await page.goto(`./workbench/${await encodeFragment({ program })}`);
  await expect(result(page)).toContainText(/\d wasm instructions/);
  await button(page, 'Continue').click();
  await expect(page.locator('.wb-position')).toHaveText('210,004 of 210,004');
  await expect(lanes(page, 'i')).toHaveText('00011170');

  await button(page, 'Stop').click();
  await addLine(page, '70000', 'out[1 << 28] = 1;');
  await expect(diagnostics(page)).toContainText(/Crash line 3.*Step to it/);
});

test('an endless loop says which part can be stepped', async ({ page }) => {
  await openProgram(page, 'f:  mov r2, #0\n1:  add r2, r2, #1\n    b 1b\n');
  await button(page, 'Continue').click();
  await expect(page.getByText(/only its first 200,000 steps can be stepped through\.$/)).toBeVisible();
  await expect(lanes(page, 'r2')).toHaveText((100_000).toString(16).padStart(8, '0'));
});

test('C shows its assembly at the chosen level, and arguments can be typed as text', async ({ page }) => {
  await page.goto('./workbench/?core=cortex-a53&language=c');
  const assembly = page.getByRole('region', { name: 'Assembly' });
  await expect(assembly).toContainText('ror #25');
  await page.getByLabel('Optimisation level').selectOption('O0');
  await expect(assembly).toContainText('rotl');

  await button(page, 'Arguments').click();
  const bytes = page.getByRole('textbox', { name: 'argument 2' });
  await bytes.fill('abc');
  await expect(page.getByText('two digits for each byte')).toBeVisible();
  await button(page, 'text').click();
  await bytes.fill('é and more');
  await expect(diagnostics(page)).toContainText('Out of bounds');
  await button(page, 'hex').click();
  await expect(bytes).toHaveValue(/^c3a92061 /);
});

test('with no runner, kernels in assembly and in wasm can be stepped, and an edit says what it needs', async ({
  page,
  errors,
}) => {
  await page.route('**/api/**', (route) => route.abort());
  for (const kernel of ['diagonals/wasm', 'neon1/cortex-a8']) {
    await page.goto(`./workbench/?kernel=salsa20/${kernel}`);
    await button(page, 'Round').click();
    await expect(now(page)).toContainText(/line \d+/);
    await expect(page.locator('.wb-panel [data-bytes="16"]').first()).toContainText(/[0-9a-f]{32}/);
  }
  expect(errors).toEqual([]);
  await addLine(page, 'double_round:', 'nop');
  await expect(diagnostics(page)).toContainText('needs a runner');
  await expect(line(page, 'nop')).toBeVisible();
  errors.length = 0;
});

test('edited wasm is compiled, checked against the reference and timed', async ({ page }) => {
  await page.goto('./workbench/?kernel=salsa20/diagonals/wasm');
  await button(page, 'vector.h').click();
  await addLine(page, 'v128_t sum =', 'sum = ~~sum;');
  await expect(result(page)).toContainText('same output');
  await button(page, 'Check and time').click();
  await expect(page.getByText('It agrees with the reference.')).toBeVisible();
  await expect(page.getByRole('row', { name: /^4,096/ })).toContainText('×');

  await addLine(page, '~~sum', 'sum = ~sum;');
  await expect(result(page)).toContainText('output differs');
  await button(page, 'Check and time').click();
  await button(page, 'Step through that input').click();
  await expect(now(page)).toContainText('nothing has run yet');
});

// One selector with `:has()` before its last part can make the browser style the whole page again at each change.
test('a step styles again only what it changes', async ({ page, browser }) => {
  await openProgram(page, source);
  await expect(result(page)).toContainText(/\d cycles/);
  await button(page, 'Step').click();
  await expect(now(page)).toContainText('vld1');
  await button(page, 'Step').click();
  await expect(now(page)).toContainText('mov');
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline.invalidationTracking'] });
  await button(page, 'Step').click();
  await expect(now(page)).toContainText('vext');
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const styled = traceEvents
    .filter(({ name }) => name === 'StyleRecalcInvalidationTracking')
    .map(({ args }) => args.data);
  expect(styled.length).toBeGreaterThan(0);
  expect(styled.filter(({ nodeName, subtree }) => subtree && /^(HTML|BODY)|wb-body/.test(nodeName))).toEqual([]);
});

test('a kernel that is longer than its shipped recording is stepped to its end', async ({ page }) => {
  await page.goto('./workbench/?kernel=sha512/reference/atmega128');
  await button(page, 'Step').click();
  await expect(page.locator('.wb-position')).toHaveText(/\d of \d/);
  await button(page, 'Continue').click();
  await expect(page.locator('.wb-position')).toHaveText(/^([\d,]+) of \1$/);
  await expect(page.locator('.wb-now:not([data-stale])')).toContainText('ret');
});

test("on a phone, the pipeline's rows are as tall as their labels", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('./workbench/?kernel=salsa20/neon1/cortex-a8');
  await button(page, 'Step').click();
  await page.getByRole('slider', { name: 'Position in the run' }).fill('283');
  const rows = page.locator('button.pipeline-row');
  await expect(rows.first()).toContainText('diag');
  expect(await rows.evaluateAll((all) => all.filter((row) => row.scrollHeight > row.clientHeight + 1).length)).toBe(0);
});
