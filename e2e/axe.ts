import AxeBuilder from '@axe-core/playwright';

/** What axe finds on a page, as lines of text. `configure` may narrow the search or add rules. */
export async function violationsOf(page, configure = (axe) => axe) {
  // A result that is fading in has not got its contrast yet.
  await page.evaluate(() => {
    for (const each of document.getAnimations())
      if (Number.isFinite(each.effect.getComputedTiming().endTime)) each.finish();
  });
  // The legacy mode spares opening a second page, which only frames from another origin need.
  const { violations } = await configure(new AxeBuilder({ page }).setLegacyMode()).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id} ${html} ${failureSummary}`),
  );
}
