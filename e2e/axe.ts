import AxeBuilder from '@axe-core/playwright';

const hasAxe = (frame) => frame.evaluate(() => 'axe' in window);

/** What axe finds, as lines of text. `within` narrows the search, and `rules` turns more on. */
export async function violationsOf(page, { within = undefined, rules = {} } = {}) {
  // A result that is fading in has not got its contrast yet.
  await page.evaluate(() => {
    for (const each of document.getAnimations())
      if (Number.isFinite(each.effect.getComputedTiming().endTime)) each.finish();
  });
  // Loading axe takes longer than most checks, so a page that has it gets an empty script.
  const isLoaded = (await Promise.all(page.frames().map(hasAxe))).every(Boolean);
  const axe = new AxeBuilder({ page, axeSource: isLoaded ? ';' : undefined })
    // The legacy mode spares opening a second page, which only frames from another origin need.
    .setLegacyMode()
    .options({ rules, resultTypes: ['violations'] });
  if (within) axe.include(within);
  const { violations } = await axe.analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id} ${html} ${failureSummary}`),
  );
}
