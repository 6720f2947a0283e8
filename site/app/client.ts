import islands from 'virtual:islands';
import { h, hydrate } from 'preact';
import { keepOfflineCopy } from './offline-copy.ts';
import { keepAnswers, offerLecture, offerSaving, prepareForPrint } from './reading/index.ts';
import { watchForUpdates } from './updates.ts';

const load = async (host: HTMLElement) => (await islands[host.dataset.island ?? '']()).default;

async function wake(host: HTMLElement): Promise<void> {
  const component = await load(host);
  // Hands the styles that `hoistStyles` moved to a style sheet back to their elements, where Preact can change them.
  for (const element of host.querySelectorAll<HTMLElement>('[data-style]')) {
    element.style.cssText = element.dataset.style ?? '';
    delete element.dataset.style;
  }
  const early = [...host.querySelectorAll('input')]
    .filter(({ value, defaultValue, type }) => /text|search|number|range/.test(type) && value !== defaultValue)
    .map((input) => ({ input, value: input.value }));
  hydrate(h(component, JSON.parse(host.dataset.props ?? '{}')), host);
  // What was typed before the script came must not sit beside a result for other text.
  for (const { input, value } of early) {
    input.value = value;
    input.dispatchEvent(new Event('input', { bubbles: true }));
    await new Promise((rendered) => setTimeout(rendered));
  }
  host.dataset.ready = '';
}

function reportAsleep(host: HTMLElement): void {
  const notice = Object.assign(document.createElement('p'), {
    className: 'notice',
    role: 'alert',
    textContent: 'This part of the page could not be loaded. Check the connection and reload.',
  });
  host.before(notice);
}

const nearby = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      nearby.unobserve(target);
      wake(target as HTMLElement).catch((error) => {
        reportAsleep(target as HTMLElement);
        reportError(error);
      });
    }
  },
  { rootMargin: '800px' },
);
for (const host of document.querySelectorAll('[data-island]')) nearby.observe(host);

keepAnswers();
offerLecture();
offerSaving();
prepareForPrint(load);

addEventListener('load', keepOfflineCopy);
watchForUpdates(import.meta.url);
